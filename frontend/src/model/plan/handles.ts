// Where the handles of the selection are, by which it is resized, turned or reshaped.
import type { GardenObject } from '../../api/types';
import {
  type Box,
  bounds,
  boxContains,
  corners,
  distance,
  intoFrame,
  midpoint,
  outOfFrame,
  ownBox,
  type Placement,
  type Point,
  plus,
  union,
} from './geometry';

/** The box around a selection, in a frame that turns with a single object. */
export interface SelectionFrame extends Placement {
  box: Box;
}

export type Handle = { at: Point } & (
  | { kind: 'turn' }
  /** Each of `side`'s coordinates is -1, 0 or 1. */
  | { kind: 'resize'; side: Point }
  | { kind: 'corner' | 'newCorner'; index: number }
);

const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
/** A side shorter than this has no room for three handles. */
const ROOMY_PX = 48;
const TURN_STALK_PX = 32;
const STAND_OFF_PX = 9;

/** How far outside a side of this length its handles stand. On a short one they would hide it. */
export const handleStandOffPx = (sidePx: number) => (sidePx < ROOMY_PX ? STAND_OFF_PX : 0);

export function selectionFrame(objects: GardenObject[]): SelectionFrame {
  const [only] = objects;
  if (only && objects.length === 1) return { ...only, box: ownBox(only) };
  return { xCm: 0, yCm: 0, rotationDeg: 0, box: union(objects.map(bounds)) };
}

/** A corner of a box, the middle of a side, or its centre. Each of `side`'s values is -1, 0 or 1. */
export const pointOnSide = (box: Box, side: Point): Point => ({
  x: box.x + (box.width * (side.x + 1)) / 2,
  y: box.y + (box.height * (side.y + 1)) / 2,
});

/** Which resize handles a selection has. `roomySides` counts its width and its height. */
function hasResizeHandle(side: Point, objectCount: number, roomySides: number): boolean {
  if (side.x === 0 && side.y === 0) return false;
  const isCorner = side.x !== 0 && side.y !== 0;
  // Several objects scale only in proportion, since a turned one can't be stretched.
  if (objectCount > 1) return isCorner;
  // A long, thin object has handles only on its sides, and a tiny one only at its corners.
  return isCorner ? roomySides !== 1 : roomySides > 0;
}

export function frameHandles(objects: GardenObject[], scale: number): Handle[] {
  if (objects.length === 0 || objects.some(({ locked }) => locked)) return [];
  const frame = selectionFrame(objects);
  const { box } = frame;
  const roomySides = [box.width, box.height].filter((cm) => cm * scale >= ROOMY_PX).length;

  const handles: Handle[] = [];
  for (const side of SIDES) {
    if (!hasResizeHandle(side, objects.length, roomySides)) continue;
    const standOff = {
      x: (side.x * handleStandOffPx(box.width * scale)) / scale,
      y: (side.y * handleStandOffPx(box.height * scale)) / scale,
    };
    const at = outOfFrame(frame, plus(pointOnSide(box, side), standOff));
    handles.push({ kind: 'resize', side, at });
  }
  const top = pointOnSide(box, { x: 0, y: -1 });
  const aboveTop = { x: top.x, y: top.y - TURN_STALK_PX / scale };
  handles.push({ kind: 'turn', at: outOfFrame(frame, aboveTop) });
  return handles;
}

/** One at each corner, and one for a new corner halfway along each edge that has room. */
export function cornerHandles(object: GardenObject, scale: number): Handle[] {
  const ring = corners(object).map((corner) => outOfFrame(object, corner));
  const handles: Handle[] = [];
  for (const [index, at] of ring.entries()) {
    handles.push({ kind: 'corner', index, at });
    const next = ring[(index + 1) % ring.length] ?? at;
    if (distance(at, next) * scale >= ROOMY_PX * 0.75) {
      handles.push({ kind: 'newCorner', index: index + 1, at: midpoint(at, next) });
    }
  }
  return handles;
}

export const nearestHandle = (handles: Handle[], at: Point, reachCm: number) =>
  handles
    .filter((handle) => distance(handle.at, at) <= reachCm)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];

/** Handles reach less far inwards on a small object, so that it can still be dragged. */
export function frameHandleAt(objects: GardenObject[], at: Point, scale: number, reachCm: number) {
  const frame = selectionFrame(objects);
  const inside = boxContains(frame.box, intoFrame(frame, at));
  const reach = inside ? Math.min(reachCm, frame.box.width / 4, frame.box.height / 4) : reachCm;
  return nearestHandle(frameHandles(objects, scale), at, reach);
}
