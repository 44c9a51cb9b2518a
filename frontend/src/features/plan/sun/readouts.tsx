// What the sun control shows below its buttons: the slider for the time of day, or the key to the
// map of hours.
import { LoaderCircle } from 'lucide-react';
import { usePlanner } from '../../../model/view/usePlanner';
import { ErrorNotice } from '../../../ui/Notice';
import { BAND_HOURS, BANDS } from './paint';
import { setSunView } from './sunView';
import { useShadows, useSunHours } from './useSun';
import { clockTime, formatHours, polarDay, sunInWords } from './words';

const STEP_MINUTES = 15;

interface Answer {
  isFetching: boolean;
  error: unknown;
  refetch: () => unknown;
}

/**
 * A line about the sun once the server has answered, and until then that it is being worked out.
 */
function Status({ answer, children }: { answer: Answer; children: string | undefined }) {
  const { scene } = usePlanner();
  const castsNoShade = !scene.some(
    ({ object: { kind, elevationCm } }) =>
      (kind === 'tree' || kind === 'structure') && elevationCm > 0,
  );
  if (answer.error) return <ErrorNotice error={answer.error} onRetry={answer.refetch} />;
  return (
    <>
      <p className="row muted" role="status">
        <span className="grow">{children ?? 'Following the sun…'}</span>
        {answer.isFetching && <LoaderCircle className="spin" />}
      </p>
      {castsNoShade && (
        <p className="muted">Add trees and structures, with heights, to see their shade.</p>
      )}
    </>
  );
}

export function TimeOfDay({ minutes }: { minutes: number }) {
  const shadows = useShadows(minutes);
  const polar = polarDay(useSunHours().data?.daylightHours);
  return (
    <>
      <div className="row">
        <input
          className="grow"
          type="range"
          aria-label="Time of day"
          aria-valuetext={clockTime(minutes)}
          min={0}
          max={24 * 60 - STEP_MINUTES}
          step={STEP_MINUTES}
          value={minutes}
          onChange={(event) => setSunView({ minutes: event.target.valueAsNumber })}
        />
        <strong className="sun-time">{clockTime(minutes)}</strong>
      </div>
      <Status answer={shadows}>{shadows.data && sunInWords(shadows.data.sun)}</Status>
      {polar && <p className="muted">{polar}</p>}
    </>
  );
}

export function Legend() {
  const sun = useSunHours();
  const daylight = sun.data?.daylightHours;
  const inTheOpen =
    typeof daylight === 'number' ? `${formatHours(daylight)} in the open.` : undefined;
  return (
    <>
      <ul className="plain-list sun-legend" aria-label="Hours of direct sun">
        {BANDS.map((colour, band) => (
          <li key={colour} style={{ borderColor: colour }}>
            {band * BAND_HOURS}
            {band === BANDS.length - 1 ? '+ h' : `–${(band + 1) * BAND_HOURS}`}
          </li>
        ))}
      </ul>
      <Status answer={sun}>{polarDay(daylight) ?? inTheOpen}</Status>
    </>
  );
}
