// A badge for a plant that the gardener has seed of. For any other plant it shows nothing.
import type { StockedPlant } from '../../../model/season/stockedPlant';

export function SeedBadge({ plant }: { plant: StockedPlant }) {
  return plant.seedLotId === undefined ? null : <span className="badge tone-info">Have seed</span>;
}
