import './sun.css';
import { LoaderCircle, Sun, SunDim, X } from 'lucide-react';
import { Button } from '../../ui/Button';
import { ErrorNotice } from '../../ui/Notice';
import { useCommands } from '../commands/registry';
import { usePlanner } from '../planner/context';
import { SettingsOffer } from '../season/SettingsOffer';
import { BAND_HOURS, BANDS } from './paint';
import { type SunView, setSunView, useSunView } from './sunView';
import { isLocated, useShadows, useSunHours } from './useSun';
import { clockTime, formatHours, polarDay, sunInWords } from './words';

const MODES: { mode: SunView['mode']; label: string }[] = [
  { mode: 'shadows', label: 'Shadows' },
  { mode: 'hours', label: 'Hours of sun' },
];
const STEP_MINUTES = 15;

export function SunControl() {
  const { garden } = usePlanner();
  const view = useSunView();
  useCommands([
    ...MODES.map(({ mode, label }) => ({
      name: `Show ${label.toLowerCase()}`,
      icon: Sun,
      keywords: ['sun', 'shade', 'light'],
      run: () => setSunView({ on: true, mode }),
    })),
    {
      name: 'Hide sun and shade',
      icon: SunDim,
      disabled: !view.on,
      run: () => setSunView({ on: false }),
    },
  ]);

  return (
    <section
      className={view.on ? 'sun-control floating on' : 'sun-control floating'}
      aria-label="Sun and shade"
    >
      <div className="row sun-modes">
        {view.on &&
          MODES.map(({ mode, label }) => (
            <Button
              key={mode}
              small
              variant="quiet"
              aria-pressed={view.mode === mode}
              onClick={() => setSunView({ mode })}
            >
              {label}
            </Button>
          ))}
        {/* One button for both, so that it keeps the focus. */}
        <Button
          small
          variant="quiet"
          icon={view.on ? X : Sun}
          onClick={() => setSunView({ on: !view.on })}
        >
          {view.on ? 'Off' : 'Sun'}
        </Button>
      </div>
      {view.on && (
        <div className="sun-body small">
          {!isLocated(garden) ? (
            <>
              <p>To follow the sun, Pansy needs to know where the garden is.</p>
              <SettingsOffer label="Set the location" />
            </>
          ) : view.mode === 'shadows' ? (
            <TimeOfDay minutes={view.minutes} />
          ) : (
            <Legend />
          )}
        </div>
      )}
    </section>
  );
}

interface Answer {
  isFetching: boolean;
  error: unknown;
  refetch: () => unknown;
}

function Status({ answer, children }: { answer: Answer; children: string | undefined }) {
  const { scene } = usePlanner();
  const flat = !scene.some(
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
      {flat && <p className="muted">Add trees and structures, with heights, to see their shade.</p>}
    </>
  );
}

function TimeOfDay({ minutes }: { minutes: number }) {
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

function Legend() {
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
