import { fillObject } from '../../../api/plantings';
import type { FillRequest } from '../../../api/types';
import { formatDay } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';

interface Order {
  bed: { objectId: number; objectName: string };
  plantName: string;
  request: FillRequest;
  /** When the bed is needed again. */
  freeUntil?: string | null;
}

/** Fills a bed's free room, and offers Undo. */
export function usePlantIn({ ownErrors = false, onPlanted = () => {} } = {}) {
  return useEdit(
    async ({ bed, request, freeUntil }: Order) => {
      let until: string | undefined;
      // A crop that would still be bearing is cut short; a quick one keeps its own end.
      if (freeUntil) {
        const trial = { ...request, until: freeUntil, dryRun: true };
        const { expectedEndOn } = (await fillObject(bed.objectId, trial, false)).data;
        if (!expectedEndOn || expectedEndOn > freeUntil) until = freeUntil;
      }
      const filled = await fillObject(bed.objectId, { ...request, until }, false);
      onPlanted();
      return filled;
    },
    {
      ownErrors,
      announce: ({ count, plantedOn, warnings }, { bed, plantName }) =>
        [
          `Planned ${count.toLocaleString()} × ${plantName} in ${bed.objectName} from ${formatDay(plantedOn)}`,
          ...warnings,
        ].join(' · '),
    },
  );
}
