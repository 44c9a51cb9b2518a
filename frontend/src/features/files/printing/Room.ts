// Keeps track of which parts of a printed plan are still free of labels.
import { type Box, boxContains, farCorner, growBox, overlaps } from '../../../model/plan/geometry';

const CELL_PX = 64;
const GAP_PX = 1;

/** The cells of a grid that a box touches. */
function* cellsUnder(box: Box) {
  const far = farCorner(box);
  for (let column = Math.floor(box.x / CELL_PX); column * CELL_PX <= far.x; column++) {
    for (let row = Math.floor(box.y / CELL_PX); row * CELL_PX <= far.y; row++) {
      yield `${column} ${row}`;
    }
  }
}

export class Room {
  /** By cell, so that a plan with thousands of labels is still quick to lay out. */
  private readonly taken = new Map<string, Box[]>();

  constructor(private readonly paper: Box) {}

  isFree(box: Box): boolean {
    if (!boxContains(this.paper, box) || !boxContains(this.paper, farCorner(box))) return false;
    const withGap = growBox(box, GAP_PX);
    for (const cell of cellsUnder(withGap)) {
      if (this.taken.get(cell)?.some((other) => overlaps(other, withGap))) return false;
    }
    return true;
  }

  take(box: Box) {
    for (const cell of cellsUnder(box))
      this.taken.set(cell, [...(this.taken.get(cell) ?? []), box]);
  }
}
