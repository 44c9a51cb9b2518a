import './objects.css';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GardenObject } from '../../../api/types';
import { OBJECT_KINDS } from '../../../model/edits/presets';
import { formatSize } from '../../../model/measure/lengths';
import { bedsFirst } from '../../../model/plan/crops';
import { cropNames, takesPlants } from '../../../model/plan/scene';
import { nextPlantings } from '../../../model/plan/seasons';
import { formatDay } from '../../../model/time/dates';
import { standsForObject } from '../../../model/view/shortcutTarget';
import { type ShownPlan, usePlanner } from '../../../model/view/usePlanner';
import { toggleId } from '../../../model/view/view';
import { Button } from '../../../ui/Button';
import { PlantGlyph } from '../../plants/PlantGlyph';

const PAGE = 200;

/** Everything on the plan, for choosing without the canvas. */
export function ObjectList({ onlyBeds }: { onlyBeds?: boolean }) {
  const planner = usePlanner();
  return <PlanList shown={planner} canEdit={planner.canEdit} onlyBeds={onlyBeds} />;
}

interface Props {
  shown: ShownPlan;
  canEdit?: boolean;
  onlyBeds?: boolean;
  /** What to show under an object while it is selected. */
  more?: (object: GardenObject) => ReactNode;
}

/** The same list for any plan, such as a public one. */
export function PlanList({
  shown: { plan, date, scene, view, dispatch },
  canEdit,
  onlyBeds,
  more,
}: Props) {
  const [limit, setLimit] = useState(PAGE);
  const listed = scene
    .filter(({ object }) => !onlyBeds || takesPlants(object))
    .sort((a, b) => bedsFirst(a.object, b.object));
  const title = onlyBeds ? 'Choose a bed' : 'On the plan';
  const coming = nextPlantings(plan.plantings, date);

  function withoutCrops(object: GardenObject) {
    if (!takesPlants(object)) return formatSize(object, plan.garden.units);
    const next = coming.get(object.id);
    return next ? `Empty until ${formatDay(next)}` : 'Empty';
  }

  return (
    <section className="stack tight">
      <h3>{title}</h3>
      {listed.length === 0 && (
        <p className="muted">
          {canEdit
            ? `Nothing yet. Add a bed ${onlyBeds ? 'under Layout' : 'above'}, or draw one on the plan.`
            : 'Nothing yet.'}
        </p>
      )}
      <ul className="plain-list object-list" aria-label={title}>
        {listed.slice(0, limit).map(({ object, patches }) => {
          const Icon = OBJECT_KINDS[object.kind].icon;
          return (
            <li key={object.id} {...standsForObject(object.id)}>
              <button
                type="button"
                className="list-button"
                aria-pressed={view.selectedIds.includes(object.id)}
                onClick={({ shiftKey, ctrlKey, metaKey, detail, currentTarget }) => {
                  const adds = shiftKey || ctrlKey || metaKey;
                  // Clicked out of the selection, it mustn't keep the shortcuts from the rest.
                  if (adds && detail > 0 && view.selectedIds.includes(object.id))
                    currentTarget.blur();
                  dispatch({
                    type: 'select',
                    ids: toggleId(adds ? view.selectedIds : [], object.id),
                  });
                }}
              >
                {patches[0] ? (
                  <PlantGlyph plant={patches[0].plant} />
                ) : (
                  <span className="kind-icon">
                    <Icon />
                  </span>
                )}
                <span className="grow">
                  <span className="truncate">{object.name}</span>
                  <span className="truncate muted small">
                    {cropNames(patches) || withoutCrops(object)}
                    {patches.length > 0 && patches.every(({ over }) => over) && ' · should be over'}
                  </span>
                </span>
                {canEdit && object.locked && <Lock className="muted" aria-label="Locked" />}
              </button>
              {view.selectedIds.includes(object.id) && more?.(object)}
            </li>
          );
        })}
      </ul>
      {listed.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </section>
  );
}
