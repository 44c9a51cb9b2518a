// The light or dark theme. `public/theme.js` stores the choice and marks the page with it before
// the app loads, and this file reads those marks.
import { useSyncExternalStore } from 'react';

type ThemeChoice = 'system' | 'light' | 'dark';

export function onThemeChange(notify: () => void) {
  const observer = new MutationObserver(notify);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export const chooseTheme = (detail: ThemeChoice) =>
  dispatchEvent(new CustomEvent('choosetheme', { detail }));

export const useThemeChoice = () =>
  useSyncExternalStore(
    onThemeChange,
    () => (document.documentElement.dataset.themeChoice ?? 'system') as ThemeChoice,
  );
