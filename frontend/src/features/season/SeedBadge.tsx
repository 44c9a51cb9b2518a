import type { StockedPlant } from './useStock';

export function SeedBadge({ plant }: { plant: StockedPlant }) {
  return plant.seedLotId === undefined ? null : <span className="badge tone-info">Have seed</span>;
}
