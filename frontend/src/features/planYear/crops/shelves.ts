// The groups in which crops are offered, and which crops each holds.
import { cropIdOfType } from '../../../model/plants/types';
import { isMine } from '../../../model/season/stockedPlant';
import { isPopular } from '../wishes/starter';
import type { Crop } from '../wishes/useCrops';

export const SHELVES = {
  popular: 'Popular',
  vegetable: 'Vegetables',
  herb: 'Herbs',
  fruit: 'Fruit',
  flower: 'Flowers',
};

export type Shelf = keyof typeof SHELVES;

/**
 * What grows here, with the types left for the planner to choose. Whatever is among `wishedIds` is
 * on its own shelf and on the first, so that the whole list can be seen in one place.
 */
export function onShelf(shelf: Shelf, crops: Crop[], wishedIds: Set<number>): Crop[] {
  return crops.filter(({ plant, grows }) => {
    const isWished = wishedIds.has(plant.id);
    if (!isWished && (grows === 'nowhere' || cropIdOfType(plant) !== null)) return false;
    if (shelf === 'popular') return isWished || isPopular(plant) || isMine(plant);
    return plant.category === shelf || (shelf === 'fruit' && plant.category === 'nut');
  });
}
