// Turns a drawn sheet into an SVG or a PNG file.
import fontUrl from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?url';
import { svgElement } from '../../../ui/drawing/svg';

const PNG_DENSITY = 3;
/** Safari on a phone refuses a larger canvas. */
const MAX_PNG_PIXELS = 16_000_000;
const MAX_PNG_SIDE = 16_000;

async function fontFace(): Promise<string> {
  const response = await fetch(fontUrl);
  if (!response.ok) return '';
  const bytes = new Uint8Array(await response.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:"Figtree Variable";font-weight:300 900;src:url(data:font/woff2;base64,${data})}`;
}

/** The font is embedded in the file. If it can't be fetched, a viewer falls back on its own. */
export async function svgFile(svg: SVGElement): Promise<Blob> {
  svg.prepend(svgElement('style', {}, await fontFace().catch(() => '')));
  const markup = new XMLSerializer().serializeToString(svg);
  return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', markup], { type: 'image/svg+xml' });
}

export async function pngFile(svg: SVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await svgFile(svg));
  try {
    await image.decode();
    const { width, height } = image;
    const density = Math.min(
      PNG_DENSITY,
      Math.sqrt(MAX_PNG_PIXELS / (width * height)),
      MAX_PNG_SIDE / height,
    );
    const canvas = new OffscreenCanvas(width * density, height * density);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
