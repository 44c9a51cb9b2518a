import { api, byId, written } from '../../api/client';
import type { components } from '../../api/schema.gen';
import { counted } from '../../ui/words';
import { useGarden } from '../frame/context';
import { useEdit } from '../planner/useEdit';
import { type Crop, type CropDates, formatStay } from './crops';

const batch = (gardenId: number, body: components['schemas']['Batch']) =>
  written(api.POST('/api/v1/gardens/{id}/batch', { ...byId(gardenId), body }));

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
      return batch(garden.id, {
        summary: `Changed the dates of ${crop.plant.name} in ${bed}`,
        operations: crop.plantingIds.map((id) => ({ op: 'updatePlanting', id, body: patch })),
      });
    },
    { ownErrors, announce: (_, { crop, dates }) => `${crop.plant.name}: ${formatStay(dates)}` },
  );
}

export function useDeleteCrop() {
  const { garden } = useGarden();
  return useEdit(
    (crop: Crop) =>
      batch(garden.id, {
        operations: crop.plantingIds.map((id) => ({ op: 'deletePlanting', id })),
      }),
    { announce: (_, { plant, count }) => `Deleted ${plant.name} (${counted(count, 'plant')})` },
  );
}
