import { cropNames, type PlacedObject, takesPlants } from '../../planner/scene';
import { type Box, bounds, grown, overlaps } from '../geometry';
import { toScreen, type Viewport } from '../viewport';
import type { Brush } from './brush';
import type { Palette } from './palette';

const MAX_LABELS = 200;
/** A second line would hide too much around a bed that is narrower than this. */
const CROPS_FROM_PX = 58;
const LINE_PX = 14;
const PADDING_PX = 6;

export function shortened(brush: Brush, text: string, maxWidth: number): string {
  if (brush.measureText(text).width <= maxWidth) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment).slice(
    0,
    maxWidth / 4,
  );
  while (letters.length > 1 && brush.measureText(`${letters.join('')}…`).width > maxWidth) {
    letters.pop();
  }
  return `${letters.join('').trimEnd()}…`;
}

/**
 * Names objects in screen pixels, so that labels are one size at every zoom. Where two would
 * collide, the one that is earlier in `objects` wins.
 */
export function paintLabels(
  brush: Brush,
  objects: PlacedObject[],
  viewport: Viewport,
  palette: Palette,
  withHandles?: Set<number>,
) {
  const taken: Box[] = [];
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';

  for (const { object, patches } of objects) {
    if (taken.length >= MAX_LABELS) return;
    const box = toScreen(viewport, bounds(object));
    if (Math.max(box.width, box.height) < 26 || object.kind === 'path') continue;

    const lines = [{ text: object.name, font: `650 12px ${palette.font}`, colour: palette.ink }];
    const crops = cropNames(patches);
    if (crops && crops !== object.name && Math.min(box.width, box.height) >= CROPS_FROM_PX) {
      lines.push({
        text: crops,
        font: `500 11px ${palette.font}`,
        colour: palette.muted,
      });
    }
    let width = 0;
    for (const line of lines) {
      brush.font = line.font;
      line.text = shortened(brush, line.text, Math.min(220, Math.max(box.width + 10, 78)));
      width = Math.max(width, brush.measureText(line.text).width + 2 * PADDING_PX);
    }

    const height = lines.length * LINE_PX + 5;
    const centre = box.x + box.width / 2;
    // Off the edge of a bed, to leave its plants in view.
    const overlap = withHandles?.has(object.id) ? -10 : 4;
    const [below, above] = [box.y + box.height - overlap, box.y - height + overlap];
    const inside = !takesPlants(object) && box.height > 2 * height && box.width > width;
    const label = (inside ? [box.y + (box.height - height) / 2, below] : [below, above])
      .map((y) => ({ x: centre - width / 2, y: Math.round(y), width, height }))
      .find((spot) => !taken.some((other) => overlaps(grown(other, 1), spot)));
    if (!label) continue;
    taken.push(label);

    brush.beginPath();
    brush.roundRect(label.x, label.y, width, height, 6);
    brush.fillStyle = palette.surface;
    brush.globalAlpha = 0.93;
    brush.fill();
    brush.globalAlpha = 1;
    lines.forEach(({ text, font, colour }, index) => {
      brush.font = font;
      brush.fillStyle = colour;
      brush.fillText(text, centre, label.y + 3 + (index + 0.5) * LINE_PX);
    });
  }
}
