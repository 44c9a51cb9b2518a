// Keeps the plan's palette up to date as the theme changes and fonts load.
import { useEffect, useState } from 'react';
import { onThemeChange } from '../../../../ui/theme';
import { type Palette, readPalette } from './palette';

/** The canvas's colours and font. A new value means that everything must be painted again. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    const reread = () => setPalette(readPalette());
    const stopWatching = onThemeChange(reread);
    document.fonts.addEventListener('loadingdone', reread);
    return () => {
      stopWatching();
      document.fonts.removeEventListener('loadingdone', reread);
    };
  }, []);
  return palette;
}
