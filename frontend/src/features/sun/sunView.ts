import { useSyncExternalStore } from 'react';

export interface SunView {
  on: boolean;
  mode: 'shadows' | 'hours';
  /** Since midnight, by the garden's clock. */
  minutes: number;
}

// Apart from the planner's view, so that the time slider renders only itself and its layer.
let view: SunView = { on: false, mode: 'shadows', minutes: 12 * 60 };
const listeners = new Set<() => void>();

export function setSunView(change: Partial<SunView>) {
  view = { ...view, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSunView = () => useSyncExternalStore(subscribe, () => view);
