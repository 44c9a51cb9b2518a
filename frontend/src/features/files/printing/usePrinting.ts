// Makes the browser print the plan's pages in place of the app.
import { useEffect } from 'react';
import type { Size } from '../../../model/plan/geometry';
import type { Page } from './pages';
import { PX_PER_MM } from './paper';

/** While this is mounted, printing gives `pages` in place of the app, by button or by Ctrl+P. */
export function usePrinting(pages: Page[], { width, height }: Size) {
  useEffect(() => {
    const sheets = document.createElement('div');
    sheets.className = 'print-sheets';
    document.body.append(sheets);
    const draw = () => sheets.replaceChildren(...pages.map((page) => page()));
    addEventListener('beforeprint', draw);

    // The Content-Security-Policy forbids a `<style>` element, but allows a `CSSStyleSheet`. The
    // second rule undoes a dialog's lock on scrolling, which would cut the print off after a page.
    const mm = (pixels: number) => `${(pixels / PX_PER_MM).toFixed(1)}mm`;
    const rules = new CSSStyleSheet();
    rules.replaceSync(`
      @page { size: ${mm(width)} ${mm(height)}; margin: 0 }
      @media print { :root > body { overflow: visible !important; margin: 0 !important } }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];

    return () => {
      sheets.remove();
      removeEventListener('beforeprint', draw);
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== rules);
    };
  }, [pages, width, height]);
}
