import { runBatch } from '../../api/gardens';
import { counted } from '../../ui/words';
import { useGarden } from '../frame/context';
import { useEdit } from '../planner/useEdit';
import { type Crop, type CropDates, formatStay } from './crops';

interface Redating {
  crop: Crop;
  /** All its dates as they will be, and those of them to send. */
  dates: CropDates;
  patch: Partial<Omit<CropDates, 'expectedEndOn'>>;
}

/** Changes the dates of every planting in a crop, as one change set. */
export function useRedate({ ownErrors = false } = {}) {
  const { garden, plan } = useGarden();
  return useEdit(
    ({ crop, patch }: Redating) => {
      const bedId = plan.plantings.find(({ id }) => id === crop.id)?.objectId;
      const bed = plan.objects.find(({ id }) => id === bedId)?.name ?? 'its bed';
      return runBatch(
        garden.id,
        crop.plantingIds.map((id) => ({ op: 'updatePlanting', id, body: patch })),
        `Changed the dates of ${crop.plant.name} in ${bed}`,
      );
    },
    { ownErrors, announce: (_, { crop, dates }) => `${crop.plant.name}: ${formatStay(dates)}` },
  );
}

export function useDeleteCrop() {
  const { garden } = useGarden();
  return useEdit(
    (crop: Crop) =>
      runBatch(
        garden.id,
        crop.plantingIds.map((id) => ({ op: 'deletePlanting', id })),
      ),
    { announce: (_, { plant, count }) => `Deleted ${plant.name} (${counted(count, 'plant')})` },
  );
}
