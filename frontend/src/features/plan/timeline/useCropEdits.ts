import { deletePatches } from '../../../model/edits/patchEdits';
import type { Crop, CropDates } from '../../../model/plan/crops';
import { findPatches } from '../../../model/plan/scene';
import { usePlanner } from '../../../model/view/usePlanner';
import { type CommitOptions, useCommit } from '../../../model/writes/useCommit';

interface Redating {
  crop: Crop;
  /** All its dates as they will be, and those of them to send. */
  dates: CropDates;
  patch: Partial<Omit<CropDates, 'expectedEndOn'>>;
}

/** Changes the dates of every planting in a crop, as one change set. */
export function useRedate() {
  const { plan } = usePlanner();
  const commit = useCommit();
  return ({ crop, dates, patch }: Redating, options?: CommitOptions) => {
    const bedId = plan.plantings.find(({ id }) => id === crop.id)?.objectId;
    const bed = plan.objects.find(({ id }) => id === bedId)?.name ?? 'its bed';
    const updates = (body: Partial<CropDates>) =>
      crop.plantingIds.map((id) => ({ op: 'updatePlanting' as const, id, body }));
    const edit = {
      summary: `Changed the dates of ${crop.plant.name} in ${bed}`,
      announced: true,
      operations: updates(patch),
      forecast: updates({ ...patch, expectedEndOn: dates.expectedEndOn }),
    };
    return commit(edit, options);
  };
}

export function useDeleteCrop() {
  const { plan } = usePlanner();
  const commit = useCommit();
  return ({ plantingIds }: Crop) => {
    const patches = findPatches(plan, ({ id }) => plantingIds.includes(id));
    return commit(deletePatches(patches, plan.plantings));
  };
}
