// A plant, with whether the gardener has grown it or has seed of it.
import type { Plant } from '../../api/types';

export interface StockedPlant extends Plant {
  /** Whether it has ever been planted in this garden. */
  grown: boolean;
  /** The caller's seed of it to use first. */
  seedLotId: number | undefined;
}

export const isMine = ({ grown, seedLotId }: StockedPlant) => grown || seedLotId !== undefined;
