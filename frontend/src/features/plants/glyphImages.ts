// Makes the small pictures of plants that lists and fields show, as `data:` URLs.
import { SvgBrush } from '../../ui/drawing/SvgBrush';
import { svgElement } from '../../ui/drawing/svg';
import { type PlantLook, paintGlyph } from './glyphs';

const PIXELS = 64;

/** Null in a browser that resists fingerprinting, where a blank canvas reads back as noise. */
function readableBrush() {
  const canvas = document.createElement('canvas');
  canvas.width = PIXELS;
  canvas.height = PIXELS;
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  const readsBackBlank = brush?.getImageData(0, 0, 4, 4).data.every((byte) => byte < 8);
  return readsBackBlank ? brush : null;
}

function asPng(look: PlantLook, brush: CanvasRenderingContext2D): string {
  brush.setTransform(PIXELS / 2, 0, 0, PIXELS / 2, PIXELS / 2, PIXELS / 2);
  brush.clearRect(-1, -1, 2, 2);
  paintGlyph(brush, look, 0);
  return brush.canvas.toDataURL();
}

/** For a browser whose canvas can't be read. An SVG is several times slower to make and to show. */
function asSvg(look: PlantLook): string {
  const svg = svgElement('svg', { viewBox: '-1 -1 2 2' });
  paintGlyph(new SvgBrush(svg, { width: 2, height: 2 }).asCanvas, look, 0);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}

const urlsByLook = new Map<string, string>();
let sharedBrush: CanvasRenderingContext2D | null | undefined;

/** The address of a picture of a plant, made once for each look. */
export function glyphImage(look: PlantLook): string {
  if (sharedBrush === undefined) sharedBrush = readableBrush();
  const key = `${look.icon} ${look.color}`;
  let url = urlsByLook.get(key);
  if (!url) {
    url = sharedBrush ? asPng(look, sharedBrush) : asSvg(look);
    urlsByLook.set(key, url);
  }
  return url;
}
