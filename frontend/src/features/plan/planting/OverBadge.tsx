import type { CropDates } from '../../../model/plan/crops';
import { isOverOn } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';

/** Marks a crop that is past its expected end on `day`, and not cleared. */
export function OverBadge({ crop, day }: { crop: CropDates; day: Day }) {
  return isOverOn(crop, day) && <span className="badge tone-warning">Should be over</span>;
}
