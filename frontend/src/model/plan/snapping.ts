// Snaps what is being dragged to its neighbours or to the grid, and measures the gaps around it.
import { type Axis, type Box, centreOf, EXTENT, type Point, union } from './geometry';

export interface Line {
  from: Point;
  to: Point;
}

/** What a drag snaps to. */
export interface Magnets {
  /** The neighbours' boxes, and the garden's. */
  boxes: Box[];
  /** How near a box must come to pull. */
  reachCm: number;
  /** The grid's step, which is used when no box pulls. */
  stepCm: number;
}

export const AXES: Axis[] = ['x', 'y'];
const ACROSS = { x: 'y', y: 'x' } as const;

export const roundToStep = (cm: number, step: number) => Math.round(cm / step) * step;

/** Where a box's near edge, far edge and middle lie along an axis, in that order. */
const snapLines = (box: Box, axis: Axis) =>
  [0, 1, 0.5].map((share) => box[axis] + box[EXTENT[axis]] * share);

const pointOnAxis = (axis: Axis, along: number, across: number): Point =>
  axis === 'x' ? { x: along, y: across } : { x: across, y: along };

/** The least shift that lines an edge or the middle of `box` up with a neighbour's. */
export function pullToNeighbour(box: Box, axis: Axis, { boxes, reachCm }: Magnets) {
  let best: { by: number; guide: Line } | undefined;
  for (const other of boxes) {
    for (const stop of snapLines(other, axis)) {
      for (const own of snapLines(box, axis)) {
        const by = stop - own;
        if (Math.abs(by) >= Math.abs(best?.by ?? reachCm)) continue;
        const [start = 0, end = 0] = snapLines(union([box, other]), ACROSS[axis]);
        best = {
          by,
          guide: { from: pointOnAxis(axis, stop, start), to: pointOnAxis(axis, stop, end) },
        };
      }
    }
  }
  return best;
}

/** Where a box's north-west corner settles: in line with a neighbour, or else on the grid. */
export function snapBox(box: Box, magnets: Magnets, axes = AXES) {
  const at = { x: box.x, y: box.y };
  const guides: Line[] = [];
  for (const axis of axes) {
    const pulled = pullToNeighbour(box, axis, magnets);
    at[axis] = pulled ? box[axis] + pulled.by : roundToStep(box[axis], magnets.stepCm);
    if (pulled) guides.push(pulled.guide);
  }
  return { at, guides };
}

export const pointAsBox = ({ x, y }: Point): Box => ({ x, y, width: 0, height: 0 });

export const snapPoint = (point: Point, magnets: Magnets) => snapBox(pointAsBox(point), magnets);

/** From each side of a box to the nearest edge that faces it: the room left for a path. */
export function gapsAround(box: Box, others: Box[]): Line[] {
  const gaps: Line[] = [];
  for (const axis of AXES) {
    // Gaps are measured along the line through the middle of the box.
    const across = centreOf(box)[ACROSS[axis]];
    const edges: number[] = [];
    for (const other of others) {
      const [start = 0, end = 0] = snapLines(other, ACROSS[axis]);
      if (start <= across && across <= end)
        edges.push(other[axis], other[axis] + other[EXTENT[axis]]);
    }

    const [near = 0, far = 0] = snapLines(box, axis);
    const before = Math.max(...edges.filter((edge) => edge <= near + 0.01));
    const after = Math.min(...edges.filter((edge) => edge >= far - 0.01));
    for (const { start, end } of [
      { start: before, end: near },
      { start: far, end: after },
    ]) {
      // With no edge on that side, the length is infinite.
      const length = end - start;
      if (!Number.isFinite(length) || length <= 0.5) continue;
      gaps.push({ from: pointOnAxis(axis, start, across), to: pointOnAxis(axis, end, across) });
    }
  }
  return gaps;
}
