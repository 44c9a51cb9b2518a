// The day, the selection and the view in the address of a garden's plan: reading them, and linking to them.
import { isPlausibleDay } from '../time/dates';

/** `?date=2027-05-01&object=12` opens the plan on that day, with that bed selected. */
interface PlanSearch {
  date?: string;
  /** One id, or several with commas between. */
  object?: string;
  /** Without it, the plan opens as a drawing. */
  view?: 'timeline' | 'list';
}

/** A bad value is set to undefined. If it were just left out, the router would pass it on. */
export const readPlanSearch = ({ date, object, view }: Record<string, unknown>): PlanSearch => ({
  date: typeof date === 'string' && isPlausibleDay(date) ? date : undefined,
  object: typeof object === 'string' && /^\d+(,\d+)*$/.test(object) ? object : undefined,
  view: view === 'timeline' || view === 'list' ? view : undefined,
});

/** The props of a `Link` to a bed or a day on the plan. */
export const planLink = (gardenId: number, at: { date?: string; objectId?: number | null } = {}) =>
  ({
    to: '/gardens/$id',
    params: { id: String(gardenId) },
    search: { date: at.date, object: at.objectId?.toString() },
  }) as const;
