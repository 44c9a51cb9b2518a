// The plan shows one day. These offer a jump to a day on which there is more to see.
import { useMemo } from 'react';
import { nearestSeason, plantedSeasons } from '../../../model/plan/seasons';
import { formatDay } from '../../../model/time/dates';
import { usePlanner } from '../../../model/view/usePlanner';
import { Button } from '../../../ui/Button';
import { counted } from '../../../ui/words';

function useSeasons() {
  const { plantings } = usePlanner().plan;
  return useMemo(() => plantedSeasons(plantings), [plantings]);
}

/** A button for each year, which goes to its fullest day, even one beyond the slider's range. */
export function SeasonLinks() {
  const { dispatch } = usePlanner();
  const seasons = useSeasons();
  if (seasons.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>Each year at its fullest</h3>
      <div className="row wrap">
        {seasons.map(({ year, plantings, fullest }) => (
          <Button
            key={year}
            small
            title={`Go to ${formatDay(fullest)}`}
            onClick={() => dispatch({ type: 'date', date: fullest })}
          >
            {year} <span className="muted">{counted(plantings, 'planting')}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}

/** For a day on which every bed is empty, as in winter or after an import of old records. */
export function BareDay() {
  const { date, dispatch } = usePlanner();
  const seasons = useSeasons();
  const day = nearestSeason(seasons, date)?.fullest;
  if (!day || day === date) return null;
  return (
    <div className="context-bar hint floating">
      <p>Nothing grows on this day</p>
      <Button small onClick={() => dispatch({ type: 'date', date: day })}>
        Go to {formatDay(day)}
      </Button>
    </div>
  );
}
