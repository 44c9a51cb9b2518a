// "Empty beds": the times at which a bed stands empty, each with crops that could fill it. One
// click plants a suggestion.
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { LoaderCircle, Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { type Gap, gapsQuery, type Suggestion } from '../../../api/season';
import { planLink } from '../../../model/addresses/planLink';
import { useGarden } from '../../../model/garden/useGarden';
import { takesPlants } from '../../../model/plan/scene';
import { startLabel } from '../../../model/plants/starts';
import type { StockedPlant } from '../../../model/season/stockedPlant';
import { useClimate } from '../../../model/season/useClimate';
import { useLotToUse } from '../../../model/season/useLotToUse';
import { useStock } from '../../../model/season/useStock';
import { useOnlyIfCurrent } from '../../../model/sync/useContact';
import { formatDay } from '../../../model/time/dates';
import { formatDayAndMonth, roughLength } from '../../../model/time/spans';
import { Button } from '../../../ui/Button';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { SeedBadge } from '../sowing/SeedBadge';
import { usePlantIn } from '../sowing/usePlantIn';

const SHOWN_AT_FIRST = 6;
const SHOWN_ON_REQUEST = 18;

/** Scrolls the page to the gaps, and moves the focus there. */
export function goToGaps() {
  const heading = document.getElementById('gaps');
  heading?.parentElement?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export function Gaps() {
  const { garden, plan, today, canEdit } = useGarden();
  const gaps = useOnlyIfCurrent(useQuery(gapsQuery(garden.id, today)));
  const plants = new Map(useStock().plants?.map((plant) => [plant.id, plant]));
  const lotToUse = useLotToUse();
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const heading = useRef<HTMLHeadingElement>(null);
  // A filled gap leaves the list, and so does the button that had the focus.
  const fill = usePlantIn({ onPlanted: () => heading.current?.focus({ preventScroll: true }) });
  const hasClimate = !useClimate().isUnknown;

  function suggestionButton(gap: Gap, suggestion: Suggestion) {
    const { plantId, plantName, start, plantOn: date } = suggestion;
    const plant = plants.get(plantId);
    const words = <SuggestionText suggestion={suggestion} plant={plant} />;
    if (!canEdit) return <div className="list-button">{words}</div>;
    const seedLotId = plant && lotToUse({ plant, day: date, start });
    const request = { plantId, date, start, seedLotId };
    const busy =
      fill.isPending && fill.variables.bed === gap && fill.variables.request.plantId === plantId;
    return (
      <button
        type="button"
        className="list-button"
        disabled={fill.isPending}
        onClick={() => fill.mutate({ bed: gap, plantName, request, freeUntil: gap.until })}
      >
        <span className="visually-hidden">Plant </span>
        {words}
        {busy ? <LoaderCircle className="spin" /> : <Plus />}
      </button>
    );
  }

  return (
    <section className="card stack tight" aria-labelledby="gaps">
      <h3 id="gaps" className="section-title" ref={heading} tabIndex={-1}>
        Empty beds
      </h3>
      <p className="muted">
        When a bed stands empty for four weeks or more
        {hasClimate
          ? ', and what would be ready in time.'
          : '. Once the garden’s climate is known, Pansy suggests crops for it.'}
      </p>
      {gaps.isPending && <Loading label="Looking for gaps" />}
      <ErrorNotice error={gaps.error} onRetry={gaps.refetch} />
      {gaps.data?.length === 0 && (
        <p>
          {plan.objects.some(takesPlants)
            ? 'None: every bed is in use for the year ahead.'
            : 'There are no beds yet. Add one on the plan.'}
        </p>
      )}
      <ul className="plain-list" aria-label="Empty beds">
        {gaps.data?.slice(0, limit).map((gap) => (
          <li key={`${gap.objectId} ${gap.from}`} className="gap">
            <GapPlaceAndTime gap={gap} />
            {gap.suggestions.length > 0 ? (
              <ul className="plain-list gap-ideas" aria-label={`Ideas for ${gap.objectName}`}>
                {gap.suggestions.map((suggestion) => (
                  <li key={suggestion.plantId}>{suggestionButton(gap, suggestion)}</li>
                ))}
              </ul>
            ) : (
              hasClimate && (
                <p className="muted small">
                  No crop suits it in that time. Mulch it and let it rest.
                </p>
              )
            )}
          </li>
        ))}
      </ul>
      {gaps.data && gaps.data.length > limit && (
        <Button onClick={() => setLimit(limit + SHOWN_ON_REQUEST)}>
          Show later gaps ({gaps.data.length - limit})
        </Button>
      )}
    </section>
  );
}

function GapPlaceAndTime({ gap }: { gap: Gap }) {
  const { garden, today } = useGarden();
  return (
    <div>
      <Link {...planLink(garden.id, { objectId: gap.objectId, date: gap.from })}>
        <strong>{gap.objectName}</strong>
      </Link>
      <p className="small">
        From {gap.from === today ? 'now' : formatDay(gap.from)}
        {gap.until && ` to ${formatDay(gap.until)}`}
      </p>
      <p className="muted small">
        {gap.until ? roughLength({ from: gap.from, to: gap.until }) : 'Nothing more is planned'}
      </p>
    </div>
  );
}

function SuggestionText({ suggestion, plant }: { suggestion: Suggestion; plant?: StockedPlant }) {
  return (
    <>
      {plant && <PlantGlyph plant={plant} />}
      <span className="grow">
        <span className="row">
          <span className="truncate">{suggestion.plantName}</span>
          {plant && <SeedBadge plant={plant} />}
        </span>
        <span className="truncate muted small">
          {formatDay(suggestion.plantOn)}, ready {formatDayAndMonth(suggestion.readyOn)}
        </span>
        {plant && suggestion.start !== 'direct' && (
          <span className="truncate muted small">{startLabel(suggestion.start, plant)}</span>
        )}
      </span>
    </>
  );
}
