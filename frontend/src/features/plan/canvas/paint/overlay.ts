import type { Units } from '../../../../api/types';
import { formatLength } from '../../../../model/measure/lengths';
import {
  distance,
  midpoint,
  minus,
  type Point,
  plus,
  times,
} from '../../../../model/plan/geometry';
import { largestPlantCm, type PatchInBed } from '../../../../model/plan/patches';
import type { Line } from '../../../../model/plan/snapping';
import { onScreen, toScreen, type Viewport } from '../../../../model/view/viewport';
import { type Brush, FULL_TURN, fillDisc } from '../../../../ui/drawing/brush';
import type { ToolFeedback } from '../tools/state';
import { shortened } from './labels';
import type { Palette } from './palette';
import { paintPatch } from './patch';

/** For painting in screen pixels over the plan. */
export interface Overlay {
  brush: Brush;
  viewport: Viewport;
  palette: Palette;
}

/** With a pale edge, so that it shows on soil, gravel and a photo alike. */
export function strokeClearly({ brush, palette }: Overlay, colour: string, width = 1.5) {
  brush.lineJoin = 'round';
  brush.globalAlpha = 0.7;
  brush.strokeStyle = palette.surface;
  brush.lineWidth = width + 2;
  brush.stroke();
  brush.globalAlpha = 1;
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke();
}

export function trace({ brush, viewport }: Overlay, points: Point[], closed = false) {
  brush.beginPath();
  for (const { x, y } of points.map((point) => onScreen(viewport, point))) brush.lineTo(x, y);
  if (closed) brush.closePath();
}

/** A pill of text about a spot on screen, kept inside the canvas. */
function pill({ brush, palette }: Overlay, at: Point, text: string, colour: string) {
  brush.font = `650 12px ${palette.font}`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  const room = brush.canvas.width / devicePixelRatio;
  const shown = shortened(brush, text, room - 22);
  const width = brush.measureText(shown).width + 14;
  const x = Math.max(4, Math.min(room - width - 4, at.x - width / 2));
  const y = Math.max(14, at.y);
  brush.beginPath();
  brush.roundRect(x, y - 10, width, 20, 10);
  brush.fillStyle = colour;
  brush.fill();
  brush.fillStyle = palette.surface;
  brush.fillText(shown, x + width / 2, y + 0.5);
}

function measure(overlay: Overlay, line: Line, units: Units) {
  const { brush, viewport, palette } = overlay;
  const [from, to] = [onScreen(viewport, line.from), onScreen(viewport, line.to)];
  const pixels = distance(from, to);
  if (pixels < 1) return;
  const along = times(minus(to, from), 5 / pixels);
  const tick = { x: along.y, y: -along.x };
  trace(overlay, [line.from, line.to]);
  for (const { x, y } of [from, to]) {
    brush.moveTo(x - tick.x, y - tick.y);
    brush.lineTo(x + tick.x, y + tick.y);
  }
  strokeClearly(overlay, palette.selection, 1.25);
  const middle = plus(midpoint(from, to), times(tick, pixels < 64 ? 4 : 0));
  pill(overlay, middle, formatLength(distance(line.from, line.to), units), palette.selection);
}

function ghost({ brush, viewport }: Overlay, patch: PatchInBed) {
  const { object, planting } = patch;
  const { x, y } = onScreen(viewport, { x: object.xCm, y: object.yCm });
  brush.save();
  brush.translate(x, y);
  brush.scale(viewport.scale, viewport.scale);
  brush.rotate((object.rotationDeg / 360) * FULL_TURN);
  brush.translate(planting.xCm, planting.yCm);
  brush.globalAlpha = 0.75;
  paintPatch(brush, patch, largestPlantCm(object));
  brush.restore();
}

/** What a tool shows of the gesture under way. */
export function paintSketch(overlay: Overlay, shows: ToolFeedback, units: Units) {
  const { brush, viewport, palette } = overlay;
  const { outline, marquee, tag } = shows;
  if (shows.ghost) ghost(overlay, shows.ghost);

  for (const { from, to } of shows.guides ?? []) {
    trace(overlay, [from, to]);
    brush.setLineDash([5, 4]);
    strokeClearly(overlay, palette.danger, 1);
    brush.setLineDash([]);
  }
  if (marquee) {
    const { x, y, width, height } = toScreen(viewport, marquee);
    brush.beginPath();
    brush.rect(x, y, width, height);
    tint(overlay, palette.selection);
  }
  if (outline) {
    const colour = outline.faulty ? palette.danger : palette.selection;
    trace(overlay, outline.points, outline.closed);
    tint(overlay, colour);
    for (const { x, y } of outline.points.map((point) => onScreen(viewport, point))) {
      fillDisc(brush, x, y, 5, palette.surface);
      fillDisc(brush, x, y, 3.5, colour);
    }
  }
  for (const { at, radiusCm } of shows.rings ?? []) {
    const { x, y } = onScreen(viewport, at);
    brush.beginPath();
    brush.arc(x, y, Math.max(3, radiusCm * viewport.scale), 0, FULL_TURN);
    tint(overlay, palette.danger, 0.45);
  }
  for (const line of shows.measures ?? []) measure(overlay, line, units);
  if (tag) {
    // Above the pointer, where a finger doesn't cover it.
    const at = plus(onScreen(viewport, tag.at), { x: 0, y: -40 });
    pill(overlay, at, tag.text, tag.faulty ? palette.danger : palette.ink);
  }
}

function tint(overlay: Overlay, colour: string, alpha = 0.12) {
  const { brush } = overlay;
  brush.globalAlpha = alpha;
  brush.fillStyle = colour;
  brush.fill();
  strokeClearly(overlay, colour);
}
