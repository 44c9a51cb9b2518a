// Paper sizes and scales, and how many pages a garden takes at each. Lengths on paper are in CSS
// pixels.
import type { Units } from '../../../api/types';
import type { Box, Size } from '../../../model/plan/geometry';

/** CSS fixes 96 pixels to the inch, on paper too. */
export const PX_PER_MM = 96 / 25.4;

/** Upright, in millimetres. */
export const PAPERS = {
  A4: { width: 210, height: 297 },
  A3: { width: 297, height: 420 },
  A2: { width: 420, height: 594 },
  A1: { width: 594, height: 841 },
  Letter: { width: 215.9, height: 279.4 },
  Legal: { width: 215.9, height: 355.6 },
  Tabloid: { width: 279.4, height: 431.8 },
} as const;

export type Paper = keyof typeof PAPERS;

/** Imperial scales are those of an architect's or engineer's rule: 1:48 is 1 in to 4 ft. */
const SCALES: Record<Units, number[]> = {
  metric: [5, 10, 20, 25, 50, 75, 100, 150, 200, 250, 500, 1000, 2000, 5000, 10_000, 20_000],
  imperial: [6, 12, 24, 36, 48, 60, 96, 120, 192, 240, 480, 1200, 2400, 6000, 12_000, 24_000],
};

export const pxPerCm = (ratio: number) => (10 * PX_PER_MM) / ratio;

const SCALE_UNITS = {
  metric: { small: 'cm', large: 'm', smallPerLarge: 100 },
  imperial: { small: 'in', large: 'ft', smallPerLarge: 12 },
};

/** Such as "1:50 (1 cm is 50 cm)". */
export function formatScale(ratio: number, units: Units): string {
  const { small, large, smallPerLarge } = SCALE_UNITS[units];
  const ground = ratio < smallPerLarge ? `${ratio} ${small}` : `${ratio / smallPerLarge} ${large}`;
  return `1:${ratio} (1 ${small} is ${ground})`;
}

/** Most printers can't print closer to the edge than this. */
export const MARGIN = 10 * PX_PER_MM;
export const HEADING_HEIGHT = 44;
/** Room for the scale bar and the north arrow. */
export const FOOTER_HEIGHT = 34;
/** Room around the garden, for labels that hang over its edge. */
export const LABEL_ROOM = 8;

/** Where on a page the plan goes. */
export const planFrame = ({ width, height }: Size): Box => ({
  x: MARGIN,
  y: MARGIN + HEADING_HEIGHT,
  width: width - 2 * MARGIN,
  height: height - 2 * MARGIN - HEADING_HEIGHT - FOOTER_HEIGHT,
});

/** A grid of pages that together show a garden at one scale. */
export interface Layout {
  /** In pixels. */
  page: Size;
  /** 50 for a scale of 1:50. */
  ratio: number;
  columns: number;
  rows: number;
}

function layOutOnPage(extent: Size, page: Size, ratio: number): Layout {
  const frame = planFrame(page);
  const widthPx = extent.width * pxPerCm(ratio) + 2 * LABEL_ROOM;
  const heightPx = extent.height * pxPerCm(ratio) + 2 * LABEL_ROOM;
  const columns = Math.ceil(widthPx / frame.width);
  const rows = Math.ceil(heightPx / frame.height);
  return { page, ratio, columns, rows };
}

/** The pages that a garden of `extent` centimetres takes, turned whichever way takes fewer. */
export function layOut(extent: Size, paper: Paper, ratio: number): Layout {
  const short = PAPERS[paper].width * PX_PER_MM;
  const long = PAPERS[paper].height * PX_PER_MM;
  const upright = layOutOnPage(extent, { width: short, height: long }, ratio);
  const sideways = layOutOnPage(extent, { width: long, height: short }, ratio);
  if (pageCount(upright) === pageCount(sideways)) {
    return extent.width > extent.height ? sideways : upright;
  }
  return pageCount(sideways) < pageCount(upright) ? sideways : upright;
}

export const pageCount = ({ columns, rows }: Layout) => columns * rows;

const MAX_PAGES = 36;

/** The scales worth offering, and the largest of them that fits on one page. */
export function layoutsFor(extent: Size, paper: Paper, units: Units) {
  const all = SCALES[units].map((ratio) => layOut(extent, paper, ratio));
  // If no scale fits on one page, this is -1, and `at` then gives the smallest scale.
  const firstToFit = all.findIndex((layout) => pageCount(layout) === 1);
  const best = all.at(firstToFit) ?? layOut(extent, paper, 100);
  // Three scales smaller than the best are offered too.
  const candidates = firstToFit < 0 ? all : all.slice(0, firstToFit + 4);
  const offered = candidates.filter((layout) => layout === best || pageCount(layout) <= MAX_PAGES);
  return { best, offered };
}
