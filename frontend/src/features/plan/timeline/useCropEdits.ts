// The edits to a whole crop, which is all the plantings of one plant in one bed with the same
// dates.
import { deletePatches } from '../../../model/edits/patchEdits';
import type { Crop, CropDates } from '../../../model/plan/crops';
import { findPatches } from '../../../model/plan/scene';
import { usePlanner } from '../../../model/view/usePlanner';
import { type CommitOptions, useCommit } from '../../../model/writes/useCommit';
import type { DateChanges } from './bars';

interface Redating {
  crop: Crop;
  /** All its dates as they will be. */
  dates: CropDates;
  /** Those of them that differ, which are all that is sent. */
  changes: DateChanges;
}

/** Changes the dates of every planting in a crop, as one change set. */
export function useRedate() {
  const { plan } = usePlanner();
  const commit = useCommit();
  return ({ crop, dates, changes }: Redating, options?: CommitOptions) => {
    const bedId = plan.plantings.find(({ id }) => id === crop.id)?.objectId;
    const bedName = plan.objects.find(({ id }) => id === bedId)?.name ?? 'its bed';
    const updates = (body: Partial<CropDates>) =>
      crop.plantingIds.map((id) => ({ op: 'updatePlanting' as const, id, body }));
    const edit = {
      summary: `Changed the dates of ${crop.plant.name} in ${bedName}`,
      announced: true,
      operations: updates(changes),
      forecast: updates({ ...changes, expectedEndOn: dates.expectedEndOn }),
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
