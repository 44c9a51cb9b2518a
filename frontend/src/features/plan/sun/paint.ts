// Paints the sun's two layers on the plan: the shadows at one moment, and the map of the hours of
// sun.
import type { Shadows, SunMap } from '../../../api/sun';
import type { Plot } from '../../../api/types';
import type { Brush } from '../../../ui/drawing/brush';
import { isUp } from './words';

const SHADE = '#04062485';

/** The map has one colour for each band of this many hours. */
export const BAND_HOURS = 2;
/** From shade to sun. Each is lighter than the last, so the map reads without its hues. */
export const BANDS = ['#262a66', '#5a4a9c', '#a85c96', '#e57f66', '#f9b348', '#ffec8a'];

function clipTo(brush: Brush, garden: Plot) {
  brush.beginPath();
  brush.rect(0, 0, garden.widthCm, garden.heightCm);
  brush.clip();
}

/** By the shoelace formula, whose area is positive for corners that run clockwise on the screen. */
function isClockwise(corners: number[][]): boolean {
  let area = 0;
  for (const [index, [x = 0, y = 0]] of corners.entries()) {
    const [nextX = 0, nextY = 0] = corners[(index + 1) % corners.length] ?? [];
    area += x * nextY - nextX * y;
  }
  return area > 0;
}

/**
 * All the shadows are filled as one path, so that shade is no darker where two overlap. Their
 * corners must all run the same way round, or an overlap would be left as a hole.
 */
export function paintShadows(brush: Brush, garden: Plot, { sun, shadows }: Shadows) {
  brush.save();
  clipTo(brush, garden);
  // While the sun is down, the path that clipped stays, and the whole garden is filled.
  if (isUp(sun)) brush.beginPath();
  for (const corners of shadows.flatMap(({ polygons }) => polygons)) {
    const clockwise = isClockwise(corners) ? corners : corners.toReversed();
    for (const [index, [x = 0, y = 0]] of clockwise.entries()) {
      if (index === 0) brush.moveTo(x, y);
      else brush.lineTo(x, y);
    }
  }
  brush.fillStyle = SHADE;
  brush.fill();
  brush.restore();
}

/** About how many pixels the map is painted with. */
const MAP_PIXELS = 400_000;

/** The hours at a place given in cells, blended from the four nearest. */
function hoursAt({ columns, rows, hours }: SunMap, x: number, y: number): number {
  const across = Math.min(Math.max(x - 0.5, 0), columns - 1);
  const down = Math.min(Math.max(y - 0.5, 0), rows - 1);
  const inRow = (row: number) => {
    const west = hours[row * columns + Math.floor(across)] ?? 0;
    const east = hours[row * columns + Math.ceil(across)] ?? 0;
    return west + (east - west) * (across % 1);
  };
  const north = inRow(Math.floor(down));
  return north + (inRow(Math.ceil(down)) - north) * (down % 1);
}

/** A colour such as `#262a66` as the four bytes of an opaque pixel. */
function pixelBytes(hex: string): Uint8ClampedArray {
  const byteAt = (index: number) => Number.parseInt(hex.slice(index, index + 2), 16);
  return Uint8ClampedArray.of(byteAt(1), byteAt(3), byteAt(5), 255);
}

/**
 * The map as a picture. It is finer than the cells, so that the bands meet in curves and not steps.
 */
export function mapImage(map: SunMap): HTMLCanvasElement {
  const perCell = Math.max(1, Math.floor(Math.sqrt(MAP_PIXELS / map.hours.length)));
  const size = { width: map.columns * perCell, height: map.rows * perCell };
  const colours = BANDS.map(pixelBytes);
  const pixels = new ImageData(size.width, size.height);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const hours = hoursAt(map, (x + 0.5) / perCell, (y + 0.5) / perCell);
      const band = Math.min(Math.floor(hours / BAND_HOURS), BANDS.length - 1);
      pixels.data.set(colours[band] ?? [], (y * size.width + x) * 4);
    }
  }
  const image = Object.assign(document.createElement('canvas'), size);
  image.getContext('2d')?.putImageData(pixels, 0, 0);
  return image;
}

export function paintMap(brush: Brush, garden: Plot, map: SunMap, image: HTMLCanvasElement) {
  brush.save();
  clipTo(brush, garden);
  brush.globalAlpha = 0.66;
  brush.drawImage(image, 0, 0, map.columns * map.cellCm, map.rows * map.cellCm);
  brush.restore();
}
