// On a public plan, lists what grows in the selected bed on the day shown and later.
import { useEffect, useRef } from 'react';
import type { GardenObject } from '../../api/types';
import { OverBadge } from '../../features/plan/planting/OverBadge';
import { formatSize } from '../../model/measure/lengths';
import { cropsByObject, formatStay } from '../../model/plan/crops';
import { growsOn, takesPlants } from '../../model/plan/scene';
import type { ShownPlan } from '../../model/view/usePlanner';
import { counted } from '../../ui/words';

export function BedCrops({ shown, object }: { shown: ShownPlan; object: GardenObject }) {
  const { plan, date } = shown;
  const element = useRef<HTMLDivElement>(null);
  // The bed may have been chosen on the canvas, while its row in the list is out of sight.
  useEffect(() => {
    element.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  const crops = cropsByObject(
    plan,
    (planting) =>
      planting.objectId === object.id && (growsOn(planting, date) || planting.plantedOn > date),
  ).get(object.id);

  return (
    <div ref={element} className="bed-crops small">
      {takesPlants(object) && <p className="muted">{formatSize(object, plan.garden.units)}</p>}
      {crops?.map((crop) => (
        <p key={crop.id}>
          <strong>{crop.plant.name}</strong> · {counted(crop.count, 'plant')}{' '}
          {crop.plantedOn > date && <span className="badge">Later</span>}
          <OverBadge crop={crop} day={date} />
          <br />
          <span className="muted">{formatStay(crop)}</span>
        </p>
      ))}
    </div>
  );
}
