// The places where a label may go on a printed plan, the best first. All are in pixels of paper.
import type { GardenObject } from '../../../api/types';
import { isSeeThrough } from '../../../model/plan/covers';
import {
  anchorOf,
  type Box,
  boxContains,
  cachedBounds,
  centreOf,
  farCorner,
  objectContains,
  overlaps,
  type Point,
  plus,
  rotate,
  type Size,
  times,
} from '../../../model/plan/geometry';
import { takesPlants } from '../../../model/plan/scene';
import { onScreen, toGarden, toScreen, type Viewport } from '../../../model/view/viewport';

export interface Spot extends Box {
  /** Whether its text reads upwards. */
  turned?: boolean;
  /** What it names, if that is too far off to be plain without a line. */
  pointsAt?: Point;
}

export const centredOn = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const RINGS = 4;
const RING_PX = 16;
const BEARINGS = [90, 270, 0, 180, 45, 135, 225, 315, 20, 70, 110, 160, 200, 250, 290, 340];

/** Rings of spots round a point, each with a line back to it. */
export function* spotsAround(point: Point, size: Size): Generator<Spot> {
  for (let ring = 1; ring <= RINGS; ring++) {
    for (const bearing of BEARINGS) {
      const way = rotate({ x: 1, y: 0 }, bearing);
      const offset = {
        x: way.x * (ring * RING_PX + size.width / 2),
        y: way.y * (ring * RING_PX + size.height / 2),
      };
      yield { ...centredOn(plus(point, offset), size), pointsAt: point };
    }
  }
}

const EDGE_STEPS = 40;

/** How far an object's edge is from its centre. A turned bed's is nearer than that of its box. */
function edgeDistanceCm(object: GardenObject, way: Point): number {
  const { width, height } = cachedBounds(object);
  const farthest = (way.x === 0 ? height : width) / 2;
  for (let step = EDGE_STEPS; step > 0; step--) {
    const cm = (farthest * step) / EDGE_STEPS;
    if (objectContains(object, plus(anchorOf(object), times(way, cm * 0.999)))) return cm;
  }
  return 0;
}

const SOUTH = { x: 0, y: 1 };
const NORTH = { x: 0, y: -1 };
const WEST = { x: -1, y: 0 };
const EAST = { x: 1, y: 0 };
/** A name overlaps the edge of what it names, so that it can't be taken for a neighbour's. */
const OVERLAP_PX = 3;

/** Outside an object's edges, which leaves its plants in view, and then inside them. */
export function spotsForName(object: GardenObject, size: Size, viewport: Viewport): Spot[] {
  const box = toScreen(viewport, cachedBounds(object));
  const centre = onScreen(viewport, anchorOf(object));

  function byEdge(way: Point, side: 'outside' | 'inside', turned = false): Spot {
    const shown = turned ? { width: size.height, height: size.width } : size;
    const half = (way.x === 0 ? shown.height : shown.width) / 2;
    const edge = edgeDistanceCm(object, way) * viewport.scale;
    const away = side === 'outside' ? edge + half - OVERLAP_PX : Math.max(0, edge - half);
    return { ...centredOn(plus(centre, times(way, away)), shown), turned };
  }

  const ways = isSeeThrough(object) ? [NORTH, SOUTH, WEST, EAST] : [SOUTH, NORTH, WEST, EAST];
  const spots = ways.map((way) => byEdge(way, 'outside'));
  const isTall = box.height > box.width;
  // Narrow beds side by side have room for their names only along their length.
  if (isTall) {
    const along = [byEdge(SOUTH, 'outside', true), byEdge(NORTH, 'outside', true)];
    if (box.width < size.width) spots.unshift(...along);
  }

  const fitsAcross = size.width <= box.width && size.height <= box.height + 2 * OVERLAP_PX;
  if (fitsAcross) {
    const inside = [SOUTH, NORTH, WEST, EAST].map((way) => byEdge(way, 'inside'));
    spots.push(...inside);
    const hidesNothing = !takesPlants(object) && !isSeeThrough(object);
    if (hidesNothing) spots.unshift(centredOn(centre, size));
  } else if (isTall && size.width <= box.height) {
    spots.push(byEdge(SOUTH, 'inside', true), byEdge(NORTH, 'inside', true));
  }
  return spots;
}

/** Whether a label would lie on a bed. */
export function liesOn(spot: Box, bed: GardenObject, viewport: Viewport): boolean {
  const box = toScreen(viewport, cachedBounds(bed));
  if (!overlaps(spot, box)) return false;
  if (bed.shape === 'rect' && bed.rotationDeg % 90 === 0) return true;
  if (boxContains(spot, centreOf(box))) return true;
  // Any other bed's box takes in ground that isn't the bed's.
  const far = farCorner(spot);
  const middle = centreOf(spot);
  for (const x of [spot.x, middle.x, far.x]) {
    for (const y of [spot.y, middle.y, far.y]) {
      if (objectContains(bed, toGarden(viewport, { x, y }))) return true;
    }
  }
  return false;
}
