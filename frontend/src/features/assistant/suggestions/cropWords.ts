// The crops that most gardeners know, and how a crop is named in the middle of a sentence.
import type { Plant } from '../../../api/types';

/** By their names in the catalog, the best loved first. The last few are for hot climates. */
const FAMILIAR_CROPS = new Map([
  ['Tomato', 'tomatoes'],
  ['Bush bean', 'bush beans'],
  ['Cucumber', 'cucumbers'],
  ['Pea', 'peas'],
  ['Lettuce', 'lettuce'],
  ['Carrot', 'carrots'],
  ['Potato', 'potatoes'],
  ['Garlic', 'garlic'],
  ['Onion', 'onions'],
  ['Spinach', 'spinach'],
  ['Beet', 'beets'],
  ['Radish', 'radishes'],
  ['Kale', 'kale'],
  ['Fava bean', 'fava beans'],
  ['Basil', 'basil'],
  ['Eggplant', 'eggplants'],
  ['Okra', 'okra'],
  ['Sweet potato', 'sweet potatoes'],
]);

const FAMILIAR_NAMES = [...FAMILIAR_CROPS.keys()];

/** Any other plant keeps its name as it is, since no rule gives both "leeks" and "Swiss chard". */
export const cropInSentence = ({ name }: Plant) => FAMILIAR_CROPS.get(name) ?? name;

export const isFamiliar = ({ name }: Plant) => FAMILIAR_CROPS.has(name);

/** Lower is better known. */
export const familiarityRank = (plant: Plant) =>
  isFamiliar(plant) ? FAMILIAR_NAMES.indexOf(plant.name) : FAMILIAR_NAMES.length;
