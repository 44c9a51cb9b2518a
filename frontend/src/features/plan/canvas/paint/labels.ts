// Finds room for the objects' names on the plan, and paints them.

import type { GardenObject } from '../../../../api/types';
import { isSeeThrough } from '../../../../model/plan/covers';
import {
  type Box,
  cachedBounds,
  growBox,
  overlaps,
  type Size,
} from '../../../../model/plan/geometry';
import { handleStandOffPx } from '../../../../model/plan/handles';
import { cropNames, type PlacedObject, takesPlants } from '../../../../model/plan/scene';
import { toScreen, type Viewport } from '../../../../model/view/viewport';
import type { Brush } from '../../../../ui/drawing/brush';
import type { Palette } from './palette';
import { createPaletteCache } from './paletteCache';
import { stamp } from './stamps';

const MAX_LABELS = 200;
/** An object that is smaller than this on screen has no label. */
const NAMED_FROM_PX = 26;
/** A second line would hide too much around a bed that is narrower than this. */
const CROPS_FROM_PX = 58;
const LINE_PX = 14;
const PADDING_PX = 6;
const WIDEST_PX = 220;
const LEAST_ROOM_PX = 91;
/** A label seems to name a bed when they share more than this of the height of either. */
const ASTRAY_SHARE = 0.4;

let graphemes: Intl.Segmenter | undefined;

/** Cuts text short with an ellipsis, never inside a character, if the brush's font needs it to. */
export function shortenToFit(brush: Brush, text: string, maxWidth: number): string {
  if (brush.measureText(text).width <= maxWidth) return text;
  graphemes ??= new Intl.Segmenter();
  const allLetters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  // Letters average more than 4 pixels, so this saves measuring a very long text many times.
  const letters = allLetters.slice(0, maxWidth / 4);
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

/** A label has the object's name, and under it the crops. */
type LineKind = 'name' | 'crops';

/** For each text, the lines that were fitted from it, by the width that they had to fit in. */
const fittedLines = {
  name: createPaletteCache<Map<number, Line>>(2000),
  crops: createPaletteCache<Map<number, Line>>(2000),
};

function fitLine(brush: Brush, palette: Palette, kind: LineKind, text: string, room: number): Line {
  const byWidth = fittedLines[kind](palette, text, () => new Map());

  function fitWithin(maxWidth: number): Line {
    const known = byWidth.get(maxWidth);
    if (known) return known;
    const font = `${kind === 'name' ? '650 12px' : '500 11px'} ${palette.font}`;
    brush.font = font;
    const shown = shortenToFit(brush, text, maxWidth);
    const colour = kind === 'name' ? palette.ink : palette.muted;
    const line = { text: shown, font, colour, width: brush.measureText(shown).width };
    byWidth.set(maxWidth, line);
    return line;
  }

  const widest = fitWithin(WIDEST_PX);
  if (widest.width <= room) return widest;
  // The room is rounded down to a step, so that a zoom doesn't shorten the text on every frame.
  return fitWithin(room - (room % 13));
}

const labelSize = (lines: Line[]) => ({
  width: Math.max(...lines.map((line) => line.width)) + 2 * PADDING_PX,
  height: lines.length * LINE_PX + 5,
});

/** A band is a strip across the screen, higher than any label. */
const bandNumber = ({ y }: Box) => Math.floor(y / (3 * LINE_PX));

/** The labels placed so far, kept by band so that finding a collision needs to look at only a few. */
class PlacedLabels {
  readonly all: Label[] = [];
  private readonly byBand = new Map<number, Label[]>();

  hasRoomFor(box: Box): boolean {
    const withGap = growBox(box, 1);
    const band = bandNumber(box);
    for (let near = band - 1; near <= band + 1; near++) {
      if (this.byBand.get(near)?.some((other) => overlaps(other, withGap))) return false;
    }
    return true;
  }

  add(label: Label) {
    this.all.push(label);
    const inBand = this.byBand.get(bandNumber(label)) ?? [];
    inBand.push(label);
    this.byBand.set(bandNumber(label), inBand);
  }
}

/** Whether a label at `y` would seem to name `other`, a bed above or below the label's `own` box. */
function seemsToName(other: Box, y: number, height: number, own: Box): boolean {
  const shared = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
  if (shared <= ASTRAY_SHARE * Math.min(height, other.height)) return false;
  // The bed itself doesn't count, and nor does the ground that it stands on.
  const middle = own.y + own.height / 2;
  return middle < other.y || middle > other.y + other.height;
}

/** The places for the top of an object's label, the best first. `box` is the object on screen. */
function candidateTops(object: GardenObject, box: Box, label: Size, hasHandles: boolean): number[] {
  // A bed's label hangs off its edge, to leave its plants and its handles in view.
  const overlap = hasHandles ? -10 - handleStandOffPx(box.height) : 4;
  const below = box.y + box.height - overlap;
  const above = box.y - label.height + overlap;
  const middle = box.y + (box.height - label.height) / 2;
  const fitsInside = box.height > 2 * label.height && box.width > label.width;
  if (isSeeThrough(object)) return hasHandles ? [below] : [above, below];
  if (!takesPlants(object) && fitsInside) return [middle, below];
  const justInside = Math.max(middle, box.y + box.height - label.height);
  return [below, above, justInside];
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

  const labels = new PlacedLabels();
  for (const { object, patches } of objects) {
    if (labels.all.length >= MAX_LABELS) break;
    const box = toScreen(viewport, cachedBounds(object));
    if (Math.max(box.width, box.height) < NAMED_FROM_PX || object.kind === 'path') continue;

    const room = Math.max(box.width + 10, LEAST_ROOM_PX);
    const lines = [fitLine(brush, palette, 'name', object.name, room)];
    if (Math.min(box.width, box.height) >= CROPS_FROM_PX) {
      const crops = cropNames(patches);
      if (crops && crops !== object.name) lines.push(fitLine(brush, palette, 'crops', crops, room));
    }

    const size = labelSize(lines);
    const { width, height } = size;
    const x = box.x + (box.width - width) / 2;
    const column = bedsAt(Math.round(box.x + box.width / 2));
    for (const y of candidateTops(object, box, size, withHandles?.has(object.id) ?? false)) {
      if (column.some((other) => seemsToName(other, y, height, box))) continue;
      const label = { x, y: Math.round(y), width, height, lines };
      if (!labels.hasRoomFor(label)) continue;
      labels.add(label);
      break;
    }
  }
  return labels.all;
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
  for (const [index, { text, font, colour }] of lines.entries()) {
    brush.font = font;
    brush.fillStyle = colour;
    brush.fillText(text, x + width / 2, y + 3 + (index + 0.5) * LINE_PX);
  }
}

/** Like `paintLabel`, but quicker on screen, where the same labels come on every frame. */
export function stampLabel(brush: Brush, label: Label, palette: Palette) {
  const key = `label ${label.lines.map(({ text }) => text).join('\n')}`;
  stamp(brush, palette, key, label, (own) => paintLabel(own, { ...label, x: 0, y: 0 }, palette));
}

/**
 * Makes the names' stamps ahead of time, one at each step. Otherwise zooming in from far out would
 * have to make dozens on each frame.
 */
export function* prepareNames(objects: PlacedObject[], palette: Palette) {
  const brush = new OffscreenCanvas(1, 1).getContext('2d');
  if (!brush) return;
  for (const { object } of objects.slice(0, 2 * MAX_LABELS)) {
    const lines = [fitLine(brush, palette, 'name', object.name, LEAST_ROOM_PX)];
    stampLabel(brush, { x: 0, y: 0, ...labelSize(lines), lines }, palette);
    yield;
  }
}
