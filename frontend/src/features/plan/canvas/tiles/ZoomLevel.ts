// The square tiles of a busy plan that have been painted at one zoom.
import {
  type Box,
  centreOf,
  distance,
  growBox,
  overlaps,
  type Point,
} from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';
import { bitmap } from '../paint/bitmaps';

/** A column and a row, counted from the garden's origin. */
export type Cell = Point;

/** No garden is this many tiles wide at any zoom. */
const ROW_LENGTH = 2 ** 26;
const cellKey = ({ x, y }: Cell) => y * ROW_LENGTH + x;

/** All its boxes are in the garden's centimetres. */
export class ZoomLevel {
  private readonly tiles = new Map<number, { box: Box; image: ImageBitmap }>();
  readonly sideCm: number;

  /** `scale` is in the device's pixels to the centimetre. */
  constructor(
    readonly scale: number,
    private readonly sidePx: number,
  ) {
    this.sideCm = sidePx / scale;
  }

  get isBlank() {
    return this.tiles.size === 0;
  }

  cellBox({ x, y }: Cell): Box {
    return { x: x * this.sideCm, y: y * this.sideCm, width: this.sideCm, height: this.sideCm };
  }

  cellsIn({ x, y, width, height }: Box): Cell[] {
    const cells: Cell[] = [];
    if (width <= 0 || height <= 0) return cells;
    for (let row = Math.floor(y / this.sideCm); row * this.sideCm < y + height; row++) {
      for (let column = Math.floor(x / this.sideCm); column * this.sideCm < x + width; column++) {
        cells.push({ x: column, y: row });
      }
    }
    return cells;
  }

  imageAt = (cell: Cell) => this.tiles.get(cellKey(cell))?.image;

  covers = (area: Box) => this.cellsIn(area).every(this.imageAt);

  /** The cells that have no tile yet, from the middle of the area outwards. */
  missingIn(area: Box): Cell[] {
    const remoteness = (cell: Cell) => distance(centreOf(this.cellBox(cell)), centreOf(area));
    return this.cellsIn(area)
      .filter((cell) => !this.imageAt(cell))
      .sort((a, b) => remoteness(a) - remoteness(b));
  }

  paint(cell: Cell, paint: (brush: Brush) => void) {
    const { scale, sidePx } = this;
    const image = bitmap(sidePx, sidePx, (brush) => {
      brush.setTransform(scale, 0, 0, scale, -cell.x * sidePx, -cell.y * sidePx);
      paint(brush);
    });
    this.tiles.set(cellKey(cell), { box: this.cellBox(cell), image });
  }

  /** Drops the tiles that come within `reachPx` of any of the areas. */
  dropNear(areas: Box[], reachPx: number) {
    const reached = areas.map((area) => growBox(area, reachPx / this.scale));
    this.drop((box) => reached.some((area) => overlaps(area, box)));
  }

  drop(unwanted: (box: Box) => boolean = () => true) {
    for (const [key, { box, image }] of this.tiles) {
      if (!unwanted(box)) continue;
      image.close();
      this.tiles.delete(key);
    }
  }
}
