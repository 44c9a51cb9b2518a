// The badge on a crop that is past its expected end on the day shown, and has not been cleared.
import type { CropDates } from '../../../model/plan/crops';
import { isOverOn } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';

export function OverBadge({ crop, day }: { crop: CropDates; day: Day }) {
  return isOverOn(crop, day) && <span className="badge tone-warning">Should be over</span>;
}
