import { Repeat } from 'lucide-react';
import { useState } from 'react';
import type { Planting } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { addDays } from '../../../model/time/dates';
import { Button } from '../../../ui/Button';
import { SuccessionDialog, type SuccessionStart } from './SuccessionDialog';

/** "Sow in succession", filled in from a bed, or from a planting that it is to follow. */
export function SowInSuccession({ objectId, after }: { objectId: number; after?: Planting }) {
  const { today } = useGarden();
  const [open, setOpen] = useState(false);
  const start: SuccessionStart = { objectId, plantId: after?.plantId, count: after?.count };
  const next = after && addDays(after.plantedOn, 14);
  if (next && next >= today) start.date = next;

  return (
    <>
      {/* What isn't saved yet has a negative id. */}
      <Button
        icon={Repeat}
        disabled={Math.min(objectId, after?.id ?? 0) < 0}
        onClick={() => setOpen(true)}
      >
        Sow in succession
      </Button>
      {open && <SuccessionDialog {...start} onClose={() => setOpen(false)} />}
    </>
  );
}
