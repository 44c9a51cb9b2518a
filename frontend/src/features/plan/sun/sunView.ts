import { createStore } from '../../../ui/store';

export interface SunView {
  on: boolean;
  mode: 'shadows' | 'hours';
  /** Since midnight, by the garden's clock. */
  minutes: number;
}

// Apart from the planner's view, so that the time slider renders only itself and its layer.
const view = createStore<SunView>({ on: false, mode: 'shadows', minutes: 12 * 60 });

export const setSunView = (change: Partial<SunView>) => view.set({ ...view.get(), ...change });

export const useSunView = view.useValue;
