import { createContext, type Dispatch, useContext } from 'react';
import type { FullGarden, Garden } from '../../api/types';
import type { Day } from '../calendar/dates';
import type { PlacedObject, Scene } from './scene';
import type { View, ViewAction } from './view';

/** The open garden: the server's document, and this tab's view of it. */
export interface Planner {
  garden: Garden;
  plan: FullGarden;
  canEdit: boolean;
  date: Day;
  scene: Scene;
  /** The selection, without whatever has since been deleted or undone. */
  selection: PlacedObject[];
  view: View;
  dispatch: Dispatch<ViewAction>;
}

export const PlannerContext = createContext<Planner | null>(null);

export function usePlanner(): Planner {
  const planner = useContext(PlannerContext);
  if (!planner) throw new Error('usePlanner needs an open garden');
  return planner;
}
