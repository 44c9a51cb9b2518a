// What a gardener does with a crop through the year, with the words and icons for each.
import {
  Bean,
  Hourglass,
  House,
  Leaf,
  type LucideIcon,
  ShoppingBasket,
  Sprout,
} from 'lucide-react';
import type { WindowKind } from '../../api/season';

export type Activity = WindowKind | 'late' | 'harvest';

/** In the order in which a crop goes through them. */
export const ACTIVITIES: Record<Activity, { label: string; icon: LucideIcon }> = {
  sowIndoors: { label: 'Sow indoors', icon: House },
  sowOutdoors: { label: 'Sow outdoors', icon: Bean },
  transplant: { label: 'Plant out', icon: Sprout },
  late: { label: 'Can still go in', icon: Hourglass },
  sowAutumn: { label: 'Autumn sowing', icon: Leaf },
  harvest: { label: 'Harvest', icon: ShoppingBasket },
};
