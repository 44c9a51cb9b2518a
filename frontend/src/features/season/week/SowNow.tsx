import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useGarden } from '../../../model/garden/useGarden';
import { ACTIVITIES } from '../../../model/season/activities';
import { isMine } from '../../../model/season/useStock';
import { type PlantWindows, useWindows } from '../../../model/season/useWindows';
import { type DayRange, formatDay } from '../../../model/time/dates';
import { formatDayAndMonth } from '../../../model/time/spans';
import { Button } from '../../../ui/Button';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { NoFrostDates } from '../sowing/NoFrostDates';
import { SeedBadge } from '../sowing/SeedBadge';
import { WhereDialog } from '../sowing/WhereDialog';
import { nextOpening, sowableIn } from './sowable';

const AT_FIRST = 6;
/** A full seed box would otherwise push the rest of the page out of sight. */
const AT_MOST = 12;

export function SowNow({ week }: { week: DayRange }) {
  const { garden, today } = useGarden();
  return (
    <section className="card stack tight sow-now" aria-labelledby="sow-now">
      <h3 id="sow-now" className="section-title">
        {week.from === today ? 'To sow now' : 'To sow that week'}
      </h3>
      {garden.lastFrost && garden.firstFrost ? <OpenWindows week={week} /> : <NoFrostDates />}
    </section>
  );
}

function OpenWindows({ week }: { week: DayRange }) {
  const { garden, today } = useGarden();
  const year = Number(week.from.slice(0, 4));
  const { rows, error, retry } = useWindows([year - 1, year, year + 1]);
  const [all, setAll] = useState(false);
  const [chosen, setChosen] = useState<PlantWindows | null>(null);
  if (!rows)
    return error ? (
      <ErrorNotice error={error} onRetry={retry} />
    ) : (
      <Loading label="Loading the sowing times" />
    );

  const open = sowableIn(rows, week);
  const next = open.length === 0 && nextOpening(rows, week);
  const shown = all
    ? open
    : open.filter(({ plant }, index) => index < AT_FIRST || isMine(plant)).slice(0, AT_MOST);
  // What is raised indoors goes in the ground later, on the day that the ranking finds.
  const outdoors = chosen?.windows.find(({ kind }) => kind !== 'sowIndoors');
  const date = outdoors && [outdoors.from, week.from, today].sort().at(-1);

  return (
    <>
      {open.length === 0 && (
        <p className="muted">
          Nothing: it is a time for planning.{next && ` Sowing starts again on ${formatDay(next)}.`}
        </p>
      )}
      <ul className="plain-list" aria-label="In season">
        {shown.map(({ plant, windows }) => (
          <li key={plant.id}>
            <button
              type="button"
              className="list-button"
              title="Where should it go?"
              onClick={() => setChosen({ plant, windows })}
            >
              <PlantGlyph plant={plant} />
              <span className="grow">
                <span className="row">
                  <span className="truncate">{plant.name}</span>
                  <SeedBadge plant={plant} />
                  {plant.grown && plant.seedLotId === undefined && (
                    <span className="badge">Grown here</span>
                  )}
                </span>
                {windows.map(({ kind, from, to, lastOn }) => (
                  <span key={kind + from} className="truncate muted small">
                    {ACTIVITIES[kind].label}{' '}
                    {from > week.from && `from ${formatDayAndMonth(from)} `}
                    {lastOn && to < week.from
                      ? `late, by ${formatDayAndMonth(lastOn)}`
                      : `until ${formatDayAndMonth(to)}`}
                  </span>
                ))}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {open.length > shown.length && (
        <Button small onClick={() => setAll(true)}>
          Show {open.length - shown.length} more
        </Button>
      )}
      <Link className="small" to="/gardens/$id/calendar" params={{ id: String(garden.id) }}>
        See the whole year
      </Link>
      {chosen && (
        <WhereDialog plantId={chosen.plant.id} date={date} onClose={() => setChosen(null)} />
      )}
    </>
  );
}
