import { useSyncExternalStore } from 'react';
import { errorMessage } from '../api/errors';

export interface Toast {
  text: string;
  failed?: boolean;
  action?: { label: string; run: () => void };
}

// One at a time, so that "Undo" always means the latest action.
let current: Toast | null = null;
const listeners = new Set<() => void>();

export function showToast(toast: Toast | null) {
  current = toast;
  for (const listener of listeners) listener();
}

export const isShowing = (toast: Toast) => current === toast;

export const dismissToast = () => showToast(null);

export const showError = (error: unknown) => showToast({ text: errorMessage(error), failed: true });

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useToast = () => useSyncExternalStore(subscribe, () => current);
