import { Bean, House, Leaf, type LucideIcon, ShoppingBasket, Sprout } from 'lucide-react';
import type { WindowKind } from '../../api/season';

export type Activity = WindowKind | 'harvest';

/** In the order in which a crop goes through them. */
export const ACTIVITIES: Record<Activity, { label: string; icon: LucideIcon }> = {
  sowIndoors: { label: 'Sow indoors', icon: House },
  sowOutdoors: { label: 'Sow outdoors', icon: Bean },
  transplant: { label: 'Plant out', icon: Sprout },
  sowAutumn: { label: 'Autumn sowing', icon: Leaf },
  harvest: { label: 'Harvest', icon: ShoppingBasket },
};
