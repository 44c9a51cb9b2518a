import type { StockedPlant } from '../../../model/season/useStock';

export function SeedBadge({ plant }: { plant: StockedPlant }) {
  return plant.seedLotId === undefined ? null : <span className="badge tone-info">Have seed</span>;
}
