// State that lives outside React, for the few values that no one component owns.
import { useSyncExternalStore } from 'react';

/** One value that anything may set, and that components anywhere follow. */
export function createStore<T>(initial: T) {
  let value = initial;
  const listeners = new Set<() => void>();
  const get = () => value;

  function set(next: T) {
    value = next;
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return { get, set, useValue: () => useSyncExternalStore(subscribe, get) };
}
