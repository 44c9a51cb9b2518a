// Paints a tool's feedback over the plan: guides, measures, outlines, plants about to go in, and
// the text by the pointer.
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
import { shortenToFit } from './labels';
import type { Palette } from './palette';
import { paintPatch } from './patch';

/** For painting in screen pixels over the plan. */
export interface Overlay {
  brush: Brush;
  viewport: Viewport;
  palette: Palette;
}

/** Strokes the current path with a pale edge, so that it shows on soil, gravel and a photo alike. */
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

/** Begins a path through points of the garden. */
export function tracePoints({ brush, viewport }: Overlay, points: Point[], closed = false) {
  brush.beginPath();
  for (const { x, y } of points.map((point) => onScreen(viewport, point))) brush.lineTo(x, y);
  if (closed) brush.closePath();
}

/** A pill of text about a spot on screen, kept inside the canvas. */
function paintPill({ brush, palette }: Overlay, at: Point, text: string, colour: string) {
  brush.font = `650 12px ${palette.font}`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  const room = brush.canvas.width / devicePixelRatio;
  const shown = shortenToFit(brush, text, room - 22);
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

/** A line with a tick at each end, labelled with its length. */
function paintMeasure(overlay: Overlay, line: Line, units: Units) {
  const { brush, viewport, palette } = overlay;
  const from = onScreen(viewport, line.from);
  const to = onScreen(viewport, line.to);
  const pixels = distance(from, to);
  if (pixels < 1) return;
  const along = times(minus(to, from), 5 / pixels);
  const tick = { x: along.y, y: -along.x };
  tracePoints(overlay, [line.from, line.to]);
  for (const { x, y } of [from, to]) {
    brush.moveTo(x - tick.x, y - tick.y);
    brush.lineTo(x + tick.x, y + tick.y);
  }
  strokeClearly(overlay, palette.selection, 1.25);
  // The text would hide a short line, so there it stands to one side.
  const middle = plus(midpoint(from, to), times(tick, pixels < 64 ? 4 : 0));
  paintPill(overlay, middle, formatLength(distance(line.from, line.to), units), palette.selection);
}

/** Plants that are about to go in, half see-through. */
function paintGhost({ brush, viewport }: Overlay, patch: PatchInBed) {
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
export function paintSketch(overlay: Overlay, feedback: ToolFeedback, units: Units) {
  const { brush, viewport, palette } = overlay;
  const { outline, marquee, tag } = feedback;
  if (feedback.ghost) paintGhost(overlay, feedback.ghost);

  for (const { from, to } of feedback.guides ?? []) {
    tracePoints(overlay, [from, to]);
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
    tracePoints(overlay, outline.points, outline.closed);
    tint(overlay, colour);
    for (const { x, y } of outline.points.map((point) => onScreen(viewport, point))) {
      fillDisc(brush, x, y, 5, palette.surface);
      fillDisc(brush, x, y, 3.5, colour);
    }
  }
  for (const { at, radiusCm } of feedback.rings ?? []) {
    const { x, y } = onScreen(viewport, at);
    brush.beginPath();
    brush.arc(x, y, Math.max(3, radiusCm * viewport.scale), 0, FULL_TURN);
    tint(overlay, palette.danger, 0.45);
  }
  for (const line of feedback.measures ?? []) paintMeasure(overlay, line, units);
  if (tag) {
    // Above the pointer, where a finger doesn't cover it.
    const at = plus(onScreen(viewport, tag.at), { x: 0, y: -40 });
    paintPill(overlay, at, tag.text, tag.faulty ? palette.danger : palette.ink);
  }
}

/** Fills the current path faintly, and strokes it. */
function tint(overlay: Overlay, colour: string, alpha = 0.12) {
  const { brush } = overlay;
  brush.globalAlpha = alpha;
  brush.fillStyle = colour;
  brush.fill();
  strokeClearly(overlay, colour);
}
