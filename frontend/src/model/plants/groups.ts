// Sorts the catalog's plants under headings.
import type { Plant } from '../../api/types';

/** In the order a bed is likely to want them: by name alone, orchard trees would come first. */
const HEADINGS: Record<Plant['category'], string> = {
  vegetable: 'Vegetables',
  herb: 'Herbs',
  fruit: 'Fruit',
  flower: 'Flowers',
  nut: 'Nuts',
  other: 'Other plants',
};

export const groupByCategory = (plants: Plant[]) =>
  Object.entries(HEADINGS)
    .map(([category, heading]) => ({
      heading,
      plants: plants.filter((plant) => plant.category === category),
    }))
    .filter((group) => group.plants.length > 0);
