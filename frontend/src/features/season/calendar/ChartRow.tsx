// One row of the sowing chart: a plant's year as bars. It opens to give the dates in words, and
// ways to plant it.
import { Compass, Repeat } from 'lucide-react';
import { useState } from 'react';
import { useGarden } from '../../../model/garden/useGarden';
import { ACTIVITIES, type Activity } from '../../../model/season/activities';
import type { PlantWindows } from '../../../model/season/useWindows';
import type { Day } from '../../../model/time/dates';
import { formatSpan } from '../../../model/time/spans';
import { Button } from '../../../ui/Button';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { SeedBadge } from '../sowing/SeedBadge';
import { SuccessionDialog } from '../sowing/SuccessionDialog';
import { WhereDialog } from '../sowing/WhereDialog';
import { activitySpans, barsInLanes, pieceStyle, type Span } from './year';

const inWords = (span: Span) => `${ACTIVITIES[span.activity].label} ${formatSpan(span)}`;

/** An activity's colour and icon, for a key. */
export function Swatch({ activity }: { activity: Activity }) {
  const { icon: Icon } = ACTIVITIES[activity];
  return (
    <span className={`activity ${activity}`}>
      <Icon />
    </span>
  );
}

/** `start` is the day at the chart's left edge. */
export function ChartRow({ plant, windows, start }: PlantWindows & { start: Day }) {
  const [open, setOpen] = useState(false);
  const spans = activitySpans(start, windows);
  const bars = barsInLanes(start, spans);
  const lanes = Math.max(0, ...bars.map(({ lane }) => lane)) + 1;

  return (
    <details className="year-plant" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="year-row">
        <span className="row year-name">
          <PlantGlyph plant={plant} />
          <span className="row wrap grow year-called">
            <span>{plant.name}</span>
            <SeedBadge plant={plant} />
          </span>
        </span>
        {bars.length === 0 ? (
          <span className="year-track muted small">No sowing times are known for it.</span>
        ) : (
          <span
            className="year-track"
            role="img"
            aria-label={spans.map(inWords).join('. ')}
            style={{ height: `calc(${lanes} * var(--lane))` }}
          >
            {bars.map((bar) => {
              const { label, icon: Icon } = ACTIVITIES[bar.span.activity];
              return (
                <span
                  key={`${bar.lane} ${bar.start}`}
                  className={`activity year-bar ${bar.span.activity}`}
                  title={inWords(bar.span)}
                  style={{ ...pieceStyle(bar), top: `calc(${bar.lane} * var(--lane))` }}
                >
                  <Icon />
                  <span className="year-label">{label}</span>
                </span>
              );
            })}
          </span>
        )}
      </summary>
      {open && <RowDetails plantId={plant.id} spans={spans} />}
    </details>
  );
}

function RowDetails({ plantId, spans }: { plantId: number; spans: Span[] }) {
  const { canEdit } = useGarden();
  const [dialog, setDialog] = useState<'where' | 'succession' | null>(null);
  const close = () => setDialog(null);
  return (
    <div className="year-details stack tight">
      <ul className="plain-list year-key">
        {spans.map((span) => (
          <li key={`${span.activity} ${span.from}`}>
            <Swatch activity={span.activity} />
            {inWords(span)}
          </li>
        ))}
      </ul>
      <div className="row wrap">
        <Button small icon={Compass} onClick={() => setDialog('where')}>
          Where should it go?
        </Button>
        {canEdit && (
          <Button small icon={Repeat} onClick={() => setDialog('succession')}>
            Sow in succession
          </Button>
        )}
      </div>
      {dialog === 'where' && <WhereDialog plantId={plantId} onClose={close} />}
      {dialog === 'succession' && <SuccessionDialog plantId={plantId} onClose={close} />}
    </div>
  );
}
