import { type Axis, type Box, centreOf, EXTENT, type Point, union } from './geometry';

export interface Line {
  from: Point;
  to: Point;
}

export interface Magnets {
  /** The neighbours' boxes, and the garden's. */
  boxes: Box[];
  reachCm: number;
  stepCm: number;
}

export const AXES: Axis[] = ['x', 'y'];
const ACROSS = { x: 'y', y: 'x' } as const;

export const roundToStep = (cm: number, step: number) => Math.round(cm / step) * step;

const stops = (box: Box, axis: Axis) =>
  [0, 1, 0.5].map((share) => box[axis] + box[EXTENT[axis]] * share);

const spot = (axis: Axis, along: number, across: number): Point =>
  axis === 'x' ? { x: along, y: across } : { x: across, y: along };

/** The least shift that lines an edge or the middle of `box` up with a neighbour's. */
export function pullToNeighbour(box: Box, axis: Axis, { boxes, reachCm }: Magnets) {
  let best: { by: number; guide: Line } | undefined;
  for (const other of boxes) {
    for (const stop of stops(other, axis)) {
      for (const own of stops(box, axis)) {
        const by = stop - own;
        if (Math.abs(by) >= Math.abs(best?.by ?? reachCm)) continue;
        const [start = 0, end = 0] = stops(union([box, other]), ACROSS[axis]);
        best = { by, guide: { from: spot(axis, stop, start), to: spot(axis, stop, end) } };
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
  return AXES.flatMap((axis) => {
    const across = centreOf(box)[ACROSS[axis]];
    const edges = others.flatMap((other) => {
      const [start = 0, end = 0] = stops(other, ACROSS[axis]);
      return start <= across && across <= end ? stops(other, axis).slice(0, 2) : [];
    });
    const [near = 0, far = 0] = stops(box, axis);
    const before = Math.max(...edges.filter((edge) => edge <= near + 0.01));
    const after = Math.min(...edges.filter((edge) => edge >= far - 0.01));
    return [
      { start: before, end: near },
      { start: far, end: after },
    ]
      .filter(({ start, end }) => Number.isFinite(end - start) && end - start > 0.5)
      .map(({ start, end }) => ({ from: spot(axis, start, across), to: spot(axis, end, across) }));
  });
}
