import { useEffect, useState } from 'react';
import { type Palette, readPalette } from './paint/palette';

/** The canvas's colours and font. A new value means that everything must be painted again. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    const reread = () => setPalette(readPalette());
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    scheme.addEventListener('change', reread);
    document.fonts.addEventListener('loadingdone', reread);
    return () => {
      scheme.removeEventListener('change', reread);
      document.fonts.removeEventListener('loadingdone', reread);
    };
  }, []);
  return palette;
}
