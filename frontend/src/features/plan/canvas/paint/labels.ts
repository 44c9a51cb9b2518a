import { type Box, cachedBounds, growBox, overlaps } from '../../../../model/plan/geometry';
import { cropNames, type PlacedObject, takesPlants } from '../../../../model/plan/scene';
import { toScreen, type Viewport } from '../../../../model/view/viewport';
import type { Brush } from '../../../../ui/drawing/brush';
import { keptFor } from './kept';
import type { Palette } from './palette';
import { stamp } from './stamps';

const MAX_LABELS = 200;
/** A second line would hide too much around a bed that is narrower than this. */
const CROPS_FROM_PX = 58;
const LINE_PX = 14;
const PADDING_PX = 6;
const WIDEST_PX = 220;
const LEAST_ROOM_PX = 91;
/** A label seems to name a bed when they share more than this of the height of either. */
const ASTRAY_SHARE = 0.4;

let graphemes: Intl.Segmenter | undefined;

export function shortened(brush: Brush, text: string, maxWidth: number): string {
  if (brush.measureText(text).width <= maxWidth) return text;
  graphemes ??= new Intl.Segmenter();
  const letters = Array.from(graphemes.segment(text), ({ segment }) => segment).slice(
    0,
    maxWidth / 4,
  );
  while (letters.length > 1 && brush.measureText(`${letters.join('')}…`).width > maxWidth) {
    letters.pop();
  }
  return `${letters.join('').trimEnd()}…`;
}

interface Line {
  text: string;
  font: string;
  colour: string;
  width: number;
}

export interface Label extends Box {
  lines: Line[];
}

/** For an object's name and for its crops: each text, by the room that it was fitted to. */
const fitted = [keptFor<Map<number, Line>>(2000), keptFor<Map<number, Line>>(2000)] as const;

/** The first line is an object's name, and the second its crops. */
function lineOf(brush: Brush, palette: Palette, index: 0 | 1, text: string, room: number): Line {
  const byRoom = fitted[index](palette, text, () => new Map());
  function within(maxWidth: number): Line {
    const font = `${index === 0 ? '650 12px' : '500 11px'} ${palette.font}`;
    brush.font = font;
    const shown = shortened(brush, text, maxWidth);
    const colour = index === 0 ? palette.ink : palette.muted;
    const line = { text: shown, font, colour, width: brush.measureText(shown).width };
    byRoom.set(maxWidth, line);
    return line;
  }
  const widest = byRoom.get(WIDEST_PX) ?? within(WIDEST_PX);
  if (widest.width <= room) return widest;
  // In steps, so that a zoom doesn't shorten it afresh on every frame.
  const stepped = room - (room % 13);
  return byRoom.get(stepped) ?? within(stepped);
}

const sizeOf = (lines: Line[]) => ({
  width: Math.max(...lines.map((line) => line.width)) + 2 * PADDING_PX,
  height: lines.length * LINE_PX + 5,
});

/** Bands are higher than any label, so that one can collide only in its own and the two beside it. */
const bandOf = ({ y }: Box) => Math.floor(y / (3 * LINE_PX));

/** Whether a label at `y` would seem to name `other`, a bed in line with its own `box`. */
function strays(y: number, height: number, box: Box, other: Box): boolean {
  const shared = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
  if (shared <= ASTRAY_SHARE * Math.min(height, other.height)) return false;
  // Not the bed itself, nor the ground that it stands on.
  const middle = box.y + box.height / 2;
  return middle < other.y || middle > other.y + other.height;
}

/**
 * Names objects in screen pixels, so that labels are one size at every zoom. Where two would
 * collide, the one that is earlier in `objects` wins. One that would seem to name another bed
 * moves onto its own, or is left out.
 */
export function placeLabels(
  brush: Brush,
  objects: PlacedObject[],
  viewport: Viewport,
  palette: Palette,
  withHandles?: Set<number>,
): Label[] {
  const labels: Label[] = [];
  const bands = new Map<number, Label[]>();
  function isFree(spot: Box) {
    const apart = growBox(spot, 1);
    const band = bandOf(spot);
    for (let near = band - 1; near <= band + 1; near++) {
      if (bands.get(near)?.some((other) => overlaps(other, apart))) return false;
    }
    return true;
  }

  const beds: Box[] = [];
  for (const { object } of objects) {
    if (takesPlants(object)) beds.push(toScreen(viewport, cachedBounds(object)));
  }
  // Beds mostly stand in columns, whose labels share one search.
  const columns = new Map<number, Box[]>();
  function bedsAt(x: number) {
    const column = columns.get(x) ?? beds.filter((bed) => bed.x <= x && x <= bed.x + bed.width);
    columns.set(x, column);
    return column;
  }

  for (const { object, patches } of objects) {
    if (labels.length >= MAX_LABELS) break;
    const box = toScreen(viewport, cachedBounds(object));
    if (Math.max(box.width, box.height) < 26 || object.kind === 'path') continue;

    const crops = Math.min(box.width, box.height) >= CROPS_FROM_PX && cropNames(patches);
    const room = Math.max(box.width + 10, LEAST_ROOM_PX);
    const lines = [lineOf(brush, palette, 0, object.name, room)];
    if (crops && crops !== object.name) lines.push(lineOf(brush, palette, 1, crops, room));
    const { width, height } = sizeOf(lines);
    const x = box.x + (box.width - width) / 2;
    // Off the edge of a bed, to leave its plants in view.
    const overlap = withHandles?.has(object.id) ? -10 : 4;
    const [below, above] = [box.y + box.height - overlap, box.y - height + overlap];
    const inside = !takesPlants(object) && box.height > 2 * height && box.width > width;
    const middle = box.y + (box.height - height) / 2;
    const within = Math.max(middle, box.y + box.height - height);
    const column = bedsAt(Math.round(box.x + box.width / 2));
    for (const y of inside ? [middle, below] : [below, above, within]) {
      if (column.some((other) => strays(y, height, box, other))) continue;
      const label = { x, y: Math.round(y), width, height, lines };
      if (!isFree(label)) continue;
      labels.push(label);
      const band = bands.get(bandOf(label)) ?? [];
      band.push(label);
      bands.set(bandOf(label), band);
      break;
    }
  }
  return labels;
}

export function paintLabel(brush: Brush, { x, y, width, height, lines }: Label, palette: Palette) {
  brush.beginPath();
  brush.roundRect(x, y, width, height, 6);
  brush.fillStyle = palette.surface;
  brush.globalAlpha = 0.93;
  brush.fill();
  brush.globalAlpha = 1;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  lines.forEach(({ text, font, colour }, index) => {
    brush.font = font;
    brush.fillStyle = colour;
    brush.fillText(text, x + width / 2, y + 3 + (index + 0.5) * LINE_PX);
  });
}

/** For the screen, where the same labels come on every frame. */
export function stampLabel(brush: Brush, label: Label, palette: Palette) {
  const key = `label ${label.lines.map(({ text }) => text).join('\n')}`;
  stamp(brush, palette, key, label, (own) => paintLabel(own, { ...label, x: 0, y: 0 }, palette));
}

/** In short steps. Far out few names have room, and a zoom would bring in dozens on each frame. */
export function* prepareNames(objects: PlacedObject[], palette: Palette) {
  const brush = new OffscreenCanvas(1, 1).getContext('2d');
  if (!brush) return;
  for (const { object } of objects.slice(0, 2 * MAX_LABELS)) {
    const lines = [lineOf(brush, palette, 0, object.name, LEAST_ROOM_PX)];
    yield stampLabel(brush, { x: 0, y: 0, ...sizeOf(lines), lines }, palette);
  }
}
