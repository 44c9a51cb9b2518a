// "To sow now": the plants that are in season in a week. Choosing one asks where it should go.
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useGarden } from '../../../model/garden/useGarden';
import { groupTypes } from '../../../model/plants/types';
import { isMine } from '../../../model/season/stockedPlant';
import { useWindows } from '../../../model/season/useWindows';
import { type DayRange, formatDay, yearOf } from '../../../model/time/dates';
import { Button } from '../../../ui/Button';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { WhereDialog } from '../sowing/WhereDialog';
import { WithClimate } from '../sowing/WithClimate';
import { SowableCrop } from './SowableCrop';
import { nextOpening, sowableIn } from './sowable';

const SHOWN_AT_FIRST = 6;
/**
 * The gardener's own plants are shown too, but a full seed box mustn't push the page out of sight.
 */
const MOST_SHOWN_AT_FIRST = 12;
const SHOWN_ON_REQUEST = 12;

export function SowNow({ week }: { week: DayRange }) {
  const { today } = useGarden();
  return (
    <section className="card stack tight sow-now" aria-labelledby="sow-now">
      <h3 id="sow-now" className="section-title">
        {week.from === today ? 'To sow now' : 'To sow that week'}
      </h3>
      <WithClimate>{() => <OpenWindows week={week} />}</WithClimate>
    </section>
  );
}

function OpenWindows({ week }: { week: DayRange }) {
  const { garden } = useGarden();
  const year = yearOf(week.from);
  const { rows, error, retry } = useWindows([year - 1, year, year + 1]);
  const [extraCount, setExtraCount] = useState(0);
  const [chosenId, setChosenId] = useState<number | null>(null);
  if (!rows && error) return <ErrorNotice error={error} onRetry={retry} />;
  if (!rows) return <Loading label="Loading the sowing times" />;

  const open = groupTypes(sowableIn(rows, week), ({ plant }) => plant);
  const next = open.length === 0 && nextOpening(rows, week);
  const first = open
    .filter(
      ({ crop, types }, index) =>
        index < SHOWN_AT_FIRST || [crop, ...types].some(({ plant }) => isMine(plant)),
    )
    .slice(0, MOST_SHOWN_AT_FIRST);
  const others = open.filter((row) => !first.includes(row));
  const shown = [...first, ...others.slice(0, extraCount)];

  return (
    <>
      {open.length === 0 && (
        <p className="muted">
          Nothing: it is a time for planning.{next && ` Sowing starts again on ${formatDay(next)}.`}
        </p>
      )}
      <ul className="plain-list" aria-label="In season">
        {shown.map((group) => (
          <SowableCrop key={group.crop.plant.id} {...group} week={week} onChoose={setChosenId} />
        ))}
      </ul>
      {open.length > shown.length && (
        <Button small onClick={() => setExtraCount(extraCount + SHOWN_ON_REQUEST)}>
          Show more ({open.length - shown.length})
        </Button>
      )}
      <Link className="small" to="/gardens/$id/calendar" params={{ id: String(garden.id) }}>
        See the whole year
      </Link>
      {chosenId !== null && (
        <WhereDialog plantId={chosenId} from={week.from} onClose={() => setChosenId(null)} />
      )}
    </>
  );
}
