import { Grid3x3 } from 'lucide-react';
import { useMemo } from 'react';
import { Button } from '../../ui/Button';
import { counted } from '../../ui/words';
import { formatLength } from '../measure/lengths';
import { usePlanner } from '../planner/context';
import type { Patch } from '../planner/scene';
import { useCommit } from '../planner/useCommit';
import { plantsIn } from './patches';
import { thinned } from './thinning';

/** Offered when a patch's plants crowd each other, as when radishes have been changed to cabbages. */
export function LayOutAgain({ planting, plant }: Patch) {
  const { units } = usePlanner().garden;
  const commit = useCommit();
  const points = useMemo(() => thinned(planting), [planting]);
  if (!points) return null;

  const apart = `${formatLength(planting.spacingCm, units)} apart`;
  const layOut = () =>
    commit({
      summary: `Laid out ${plantsIn(points.length, plant.name)}, ${apart}`,
      announced: true,
      operations: [{ op: 'updatePlanting', id: planting.id, body: { points } }],
    });

  return (
    <div className="stack tight">
      <Button icon={Grid3x3} onClick={layOut}>
        Lay out again, {apart}
      </Button>
      <p className="muted small">
        That leaves {counted(points.length, 'plant')}, on the same ground.
      </p>
    </div>
  );
}
