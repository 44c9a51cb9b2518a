// Paints the frame and handles of the selection, and the marks where the plan has a problem.
import type { Check, GardenObject } from '../../../../api/types';
import {
  anchorOf,
  type Box,
  boxAround,
  fromPair,
  growBox,
  outOfFrame,
  plus,
} from '../../../../model/plan/geometry';
import {
  type Handle,
  pointOnSide,
  type SelectionFrame,
  selectionFrame,
} from '../../../../model/plan/handles';
import { largestPlantCm, type PatchInBed } from '../../../../model/plan/patches';
import { onScreen } from '../../../../model/view/viewport';
import { type Brush, FULL_TURN, fillDisc } from '../../../../ui/drawing/brush';
import { type Overlay, strokeClearly, tracePoints } from './overlay';
import type { Palette } from './palette';
import { stamp } from './stamps';

const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const MAX_MARKS = 300;
const MARK_PX = 20;

const cornersInGarden = (frame: Omit<SelectionFrame, 'box'>, box: Box) =>
  CORNERS.map((side) => outOfFrame(frame, pointOnSide(box, side)));

/** The box around the selection. It is dashed when nothing can be done to it. */
export function paintFrame(overlay: Overlay, objects: GardenObject[], handles: Handle[]) {
  const frame = selectionFrame(objects);
  tracePoints(overlay, cornersInGarden(frame, frame.box), true);
  const turn = handles.find(({ kind }) => kind === 'turn');
  if (turn) {
    const top = outOfFrame(frame, pointOnSide(frame.box, { x: 0, y: -1 }));
    const from = onScreen(overlay.viewport, top);
    const to = onScreen(overlay.viewport, turn.at);
    overlay.brush.moveTo(from.x, from.y);
    overlay.brush.lineTo(to.x, to.y);
  }
  overlay.brush.setLineDash(turn ? [] : [6, 5]);
  strokeClearly(overlay, overlay.palette.selection, 1);
  overlay.brush.setLineDash([]);
}

export function paintHandles(overlay: Overlay, handles: Handle[], byTouch: boolean) {
  const { brush, viewport, palette } = overlay;
  for (const { kind, at } of handles) {
    const { x, y } = onScreen(viewport, at);
    const radius = (byTouch ? 7 : 5) * (kind === 'newCorner' ? 0.7 : 1);
    const isHollow = kind === 'resize' || kind === 'corner';
    const rim = isHollow ? palette.selection : palette.surface;
    const core = isHollow ? palette.surface : palette.selection;
    fillDisc(brush, x, y, radius + 0.75, rim);
    fillDisc(brush, x, y, radius - 1, core);
  }
}

/** The corners, in the garden, of the box around a patch's plants. */
export function patchCorners({ object, planting }: PatchInBed) {
  const spots = planting.points.map((point) => plus(anchorOf(planting), fromPair(point)));
  const box = growBox(boxAround(spots), Math.min(planting.spacingCm, largestPlantCm(object)) / 2);
  return cornersInGarden(object, box);
}

export function paintPatchFrame(overlay: Overlay, patch: PatchInBed) {
  tracePoints(overlay, patchCorners(patch), true);
  strokeClearly(overlay, overlay.palette.selection, 2);
}

function paintProblem(brush: Brush, severity: Check['severity'], palette: Palette) {
  const middle = MARK_PX / 2;
  brush.beginPath();
  brush.arc(middle, middle, middle - 1, 0, FULL_TURN);
  brush.fillStyle = severity === 'error' ? palette.danger : palette.highlight;
  brush.fill();
  brush.lineWidth = 2;
  brush.strokeStyle = palette.surface;
  brush.stroke();
  brush.font = `800 12px ${palette.font}`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = severity === 'error' ? palette.surface : '#2e2a21';
  brush.fillText('!', middle, middle + 0.5);
}

export function paintProblems({ brush, viewport, palette }: Overlay, problems: Check[]) {
  // Errors come first in the list. They are painted last, so that they lie on top.
  for (const { at, severity } of problems.slice(0, MAX_MARKS).reverse()) {
    const box = growBox({ ...onScreen(viewport, fromPair(at)), width: 0, height: 0 }, MARK_PX / 2);
    stamp(brush, palette, severity, box, (own) => paintProblem(own, severity, palette));
  }
}
