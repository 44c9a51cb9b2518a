// A list of everything on the plan, for choosing an object without the canvas.
import './objects.css';
import { Lock } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import type { GardenObject } from '../../../api/types';
import { OBJECT_KINDS } from '../../../model/edits/presets';
import { formatSize } from '../../../model/measure/lengths';
import { bedsFirst } from '../../../model/plan/crops';
import { cropNames, type PlacedObject, takesPlants } from '../../../model/plan/scene';
import { nextPlantings } from '../../../model/plan/seasons';
import { formatDay } from '../../../model/time/dates';
import { standsForObject } from '../../../model/view/shortcutTarget';
import { type ShownPlan, usePlanner } from '../../../model/view/usePlanner';
import { toggleId } from '../../../model/view/view';
import { Button } from '../../../ui/Button';
import { PlantGlyph } from '../../plants/PlantGlyph';

const PAGE_SIZE = 200;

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
  const [limit, setLimit] = useState(PAGE_SIZE);
  const listed = scene
    .filter(({ object }) => !onlyBeds || takesPlants(object))
    .sort((a, b) => bedsFirst(a.object, b.object));
  const title = onlyBeds ? 'Choose a bed' : 'On the plan';
  const nextPlantingDays = nextPlantings(plan.plantings, date);

  /** The line under an object's name: what grows in it, or else when something will, or its size. */
  function subtitle({ object, patches }: PlacedObject): string {
    if (patches.length > 0) {
      const allOver = patches.every(({ over }) => over);
      return allOver ? `${cropNames(patches)} · should be over` : cropNames(patches);
    }
    if (!takesPlants(object)) return formatSize(object, plan.garden.units);
    const next = nextPlantingDays.get(object.id);
    return next ? `Empty until ${formatDay(next)}` : 'Empty';
  }

  function select(id: number, event: MouseEvent<HTMLElement>) {
    const keepsOthers = event.shiftKey || event.ctrlKey || event.metaKey;
    const isByPointer = event.detail > 0;
    // Shortcuts act on the row that has the focus. A row that is clicked out of the selection gives
    // the focus up, so that they act on the rest.
    if (keepsOthers && isByPointer && view.selectedIds.includes(id)) event.currentTarget.blur();
    dispatch({ type: 'select', ids: toggleId(keepsOthers ? view.selectedIds : [], id) });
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
                onClick={(event) => select(object.id, event)}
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
                  <span className="truncate muted small">{subtitle({ object, patches })}</span>
                </span>
                {canEdit && object.locked && <Lock className="muted" aria-label="Locked" />}
              </button>
              {view.selectedIds.includes(object.id) && more?.(object)}
            </li>
          );
        })}
      </ul>
      {listed.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE_SIZE)}>Show more</Button>
      )}
    </section>
  );
}
