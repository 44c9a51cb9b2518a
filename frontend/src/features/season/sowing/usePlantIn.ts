// Plants a crop in whatever room a bed has free, and announces it with Undo.
import { fillObject } from '../../../api/plantings';
import type { FillRequest } from '../../../api/types';
import { formatDay } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';

interface Sowing {
  bed: { objectId: number; objectName: string };
  plantName: string;
  request: FillRequest;
  /** When the bed is needed again. */
  freeUntil?: string | null;
}

/**
 * The end to give a crop so that the bed is free in time. A crop that would still be bearing then
 * is cut short. A quick one needs no end, and keeps its own.
 */
async function endInTime({ bed, request, freeUntil }: Sowing): Promise<string | undefined> {
  if (!freeUntil) return undefined;
  const trial = await fillObject(
    bed.objectId,
    { ...request, until: freeUntil, dryRun: true },
    false,
  );
  const { expectedEndOn } = trial.data;
  return !expectedEndOn || expectedEndOn > freeUntil ? freeUntil : undefined;
}

export function usePlantIn({ ownErrors = false, onPlanted = () => {} } = {}) {
  return useEdit(
    async (sowing: Sowing) => {
      const until = await endInTime(sowing);
      const filled = await fillObject(sowing.bed.objectId, { ...sowing.request, until }, false);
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
