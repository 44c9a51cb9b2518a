import type { Shadows, SunMap } from '../../api/sun';
import type { Plot } from '../../api/types';
import type { Brush } from '../canvas/paint/brush';
import { isUp } from './words';

const SHADE = '#10143c73';

export const BAND_HOURS = 2;
/** From shade to sun. Each is lighter than the last, so the map reads without its hues. */
export const BANDS = ['#262a66', '#5a4a9c', '#a85c96', '#e57f66', '#f9b348', '#ffec8a'];

function clipTo(brush: Brush, garden: Plot) {
  brush.beginPath();
  brush.rect(0, 0, garden.widthCm, garden.heightCm);
  brush.clip();
}

function isClockwise(corners: number[][]): boolean {
  const area = corners.reduce((sum, [x = 0, y = 0], index) => {
    const [nextX = 0, nextY = 0] = corners[(index + 1) % corners.length] ?? [];
    return sum + x * nextY - nextX * y;
  }, 0);
  return area > 0;
}

/** One path, all wound one way, so that shade is no darker where two shadows meet. */
export function paintShadows(brush: Brush, garden: Plot, { sun, shadows }: Shadows) {
  brush.save();
  clipTo(brush, garden);
  if (isUp(sun)) brush.beginPath();
  for (const corners of shadows.flatMap(({ polygons }) => polygons)) {
    (isClockwise(corners) ? corners : corners.toReversed()).forEach(([x = 0, y = 0], index) => {
      brush[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    });
  }
  brush.fillStyle = SHADE;
  brush.fill();
  brush.restore();
}

/** A pixel for each cell. */
export function mapImage({ columns, rows, hours }: SunMap): HTMLCanvasElement {
  const image = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  const colours = BANDS.map((hex) =>
    [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)),
  );
  const pixels = new ImageData(columns, rows);
  hours.forEach((sun, cell) => {
    const band = Math.min(Math.floor(sun / BAND_HOURS), BANDS.length - 1);
    pixels.data.set([...(colours[band] ?? []), 255], cell * 4);
  });
  image.getContext('2d')?.putImageData(pixels, 0, 0);
  return image;
}

export function paintMap(brush: Brush, garden: Plot, image: HTMLCanvasElement, cellCm: number) {
  brush.save();
  clipTo(brush, garden);
  brush.globalAlpha = 0.76;
  brush.drawImage(image, 0, 0, image.width * cellCm, image.height * cellCm);
  brush.restore();
}
