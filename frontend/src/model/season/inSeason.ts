import type { SowingWindow } from '../../api/season';
import type { Day } from '../time/dates';

/** The first day, from one on, that a plant with these windows can go in the ground. */
export const nextPlantingDay = (windows: SowingWindow[], day: Day): Day | undefined =>
  windows
    .filter(({ kind, to, lastOn }) => kind !== 'sowIndoors' && day <= (lastOn ?? to))
    .map(({ from }) => (from > day ? from : day))
    .sort()[0];
