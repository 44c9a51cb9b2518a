// What the plan shows of the sun in this tab. It is kept apart from the planner's view, so that
// moving the time slider renders only the slider and its layer.
import { createStore } from '../../../ui/store';

export interface SunView {
  on: boolean;
  mode: 'shadows' | 'hours';
  /** Since midnight, by the garden's clock. */
  minutes: number;
}

const view = createStore<SunView>({ on: false, mode: 'shadows', minutes: 12 * 60 });

export const setSunView = (change: Partial<SunView>) => view.set({ ...view.get(), ...change });

export const useSunView = view.useValue;
