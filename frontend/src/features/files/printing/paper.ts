import type { Units } from '../../../api/types';
import type { Box, Size } from '../../../model/plan/geometry';

/** CSS fixes 96 pixels to the inch, on paper too. */
export const PX_PER_MM = 96 / 25.4;

/** Upright, in millimetres. */
export const PAPERS = {
  A4: [210, 297],
  A3: [297, 420],
  A2: [420, 594],
  A1: [594, 841],
  Letter: [215.9, 279.4],
  Legal: [215.9, 355.6],
  Tabloid: [279.4, 431.8],
} as const;

export type Paper = keyof typeof PAPERS;

/** Imperial scales are those of an architect's or engineer's rule: 1:48 is 1 in to 4 ft. */
const SCALES: Record<Units, number[]> = {
  metric: [5, 10, 20, 25, 50, 75, 100, 150, 200, 250, 500, 1000, 2000, 5000, 10_000, 20_000],
  imperial: [6, 12, 24, 36, 48, 60, 96, 120, 192, 240, 480, 1200, 2400, 6000, 12_000, 24_000],
};

export const pxPerCm = (ratio: number) => (10 * PX_PER_MM) / ratio;

export function formatScale(ratio: number, units: Units): string {
  const paper = units === 'metric' ? '1 cm' : '1 in';
  const [small, large, per] = units === 'metric' ? ['cm', 'm', 100] : ['in', 'ft', 12];
  const ground = ratio < per ? `${ratio} ${small}` : `${ratio / per} ${large}`;
  return `1:${ratio} (${paper} is ${ground})`;
}

/** What most printers can't reach, and room for the heading and the scale bar. */
export const MARGIN = 10 * PX_PER_MM;
export const HEAD = 44;
export const FOOT = 34;
/** Around the garden, for labels that hang over its edge. */
export const SURROUND = 8;

/** Where on a page the plan goes. */
export const planFrame = ({ width, height }: Size): Box => ({
  x: MARGIN,
  y: MARGIN + HEAD,
  width: width - 2 * MARGIN,
  height: height - 2 * MARGIN - HEAD - FOOT,
});

export interface Layout {
  /** In pixels. */
  page: Size;
  ratio: number;
  columns: number;
  rows: number;
}

/** The pages that a garden of `extent` centimetres takes, turned whichever way takes fewer. */
export function layOut(extent: Size, paper: Paper, ratio: number): Layout {
  const [short, long] = [PAPERS[paper][0] * PX_PER_MM, PAPERS[paper][1] * PX_PER_MM];
  const on = (width: number, height: number) => {
    const frame = planFrame({ width, height });
    const pages = (cm: number, px: number) => Math.ceil((cm * pxPerCm(ratio) + 2 * SURROUND) / px);
    const [columns, rows] = [pages(extent.width, frame.width), pages(extent.height, frame.height)];
    return { page: { width, height }, ratio, columns, rows };
  };
  const [upright, sideways] = [on(short, long), on(long, short)];
  const saving = pageCount(upright) - pageCount(sideways);
  return saving > 0 || (saving === 0 && extent.width > extent.height) ? sideways : upright;
}

export const pageCount = ({ columns, rows }: Layout) => columns * rows;

const MAX_PAGES = 36;

/** The scales worth offering, and the largest of them that fits on one page. */
export function layoutsFor(extent: Size, paper: Paper, units: Units) {
  const all = SCALES[units].map((ratio) => layOut(extent, paper, ratio));
  const fitting = all.findIndex((layout) => pageCount(layout) === 1);
  const best = all.at(fitting) ?? layOut(extent, paper, 100);
  const offered = all
    .slice(0, fitting < 0 ? undefined : fitting + 4)
    .filter((layout) => layout === best || pageCount(layout) <= MAX_PAGES);
  return { best, offered };
}
