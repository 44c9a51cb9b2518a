// For tests: small plans, for the rules that depend only on dates and stacking.
import type { FullGarden, GardenObject, Plant, Planting } from '../../api/types';

export function planWith(objects: Partial<GardenObject>[], plantings: Partial<Planting>[]) {
  return {
    objects: objects.map((object) => ({ zIndex: 0, removedOn: null, ...object })),
    plantings: plantings.map((planting, index) => ({
      id: index + 1,
      objectId: 1,
      plantId: 1,
      expectedEndOn: null,
      removedOn: null,
      ...planting,
    })),
    plants: ['Garlic', 'Cucumber'].map((name, index) => ({ id: index + 1, name }) as Plant),
  } as FullGarden;
}

export const garlicThenCucumbers = planWith(
  [{ id: 1 }],
  [
    { plantedOn: '2026-10-15', removedOn: '2027-05-20' },
    { plantId: 2, plantedOn: '2027-05-20', removedOn: '2027-09-01' },
  ],
);
