import type { Day } from '../calendar/dates';
import { isOverOn } from '../planner/scene';
import type { CropDates } from '../timeline/crops';

/** Marks a crop that is past its expected end on `day`, and not cleared. */
export function OverBadge({ crop, day }: { crop: CropDates; day: Day }) {
  return isOverOn(crop, day) && <span className="badge tone-warning">Should be over</span>;
}
