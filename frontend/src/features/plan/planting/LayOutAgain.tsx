// A button that thins a patch to its spacing. It shows only if the plants crowd each other, as when
// radishes have been changed to cabbages.
import { Grid3x3 } from 'lucide-react';
import { useMemo } from 'react';
import { formatSpacing } from '../../../model/measure/spacings';
import { describePlants } from '../../../model/plan/patches';
import type { Patch } from '../../../model/plan/scene';
import { thinned } from '../../../model/plan/thinning';
import { usePlanner } from '../../../model/view/usePlanner';
import { useCommit } from '../../../model/writes/useCommit';
import { Button } from '../../../ui/Button';
import { counted } from '../../../ui/words';

export function LayOutAgain({ planting, plant }: Patch) {
  const { units } = usePlanner().garden;
  const commit = useCommit();
  const points = useMemo(() => thinned(planting), [planting]);
  if (!points) return null;

  const apart = `${formatSpacing(planting.spacingCm, units)} apart`;
  const layOut = () =>
    commit({
      summary: `Laid out ${describePlants(points.length, plant.name)}, ${apart}`,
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
