// Puts the heading, the plan and its key together: as one picture, or as pages to print.
import { formatSize } from '../../../model/measure/lengths';
import { type Box, growBox, plus, type Size, union } from '../../../model/plan/geometry';
import { formatDay } from '../../../model/time/dates';
import { pan, toScreen, type Viewport } from '../../../model/view/viewport';
import type { Palette } from '../../plan/canvas/paint/palette';
import { drawHeading, drawScaleBarAndNorthArrow } from './drawMargins';
import { drawLabels, drawPlan, gardenExtent, type Subject } from './drawPlan';
import { drawStrips, type Key, type Strip, totalHeight, wholeKey } from './key';
import {
  FOOTER_HEIGHT,
  formatScale,
  HEADING_HEIGHT,
  LABEL_ROOM,
  type Layout,
  MARGIN,
  pageCount,
  planFrame,
  pxPerCm,
} from './paper';
import { type Labelling, placeLabels } from './placeLabels';
import { INK_SAVING_COLOURS, lightPalette, Sheet } from './Sheet';

/** A function that draws a page, so that only the pages that are looked at or printed are drawn. */
export type Page = () => SVGElement;

function newSheetWithHeading(
  { plan: { garden }, date }: Subject,
  size: Size,
  palette: Palette,
  corner = '',
) {
  const sheet = new Sheet(size, palette, `${garden.name} on ${formatDay(date)}`);
  drawHeading(
    sheet,
    garden.name,
    `${formatDay(date)} · ${formatSize(garden, garden.units)}`,
    corner,
  );
  return sheet;
}

/** The viewport that puts the middle of `extent` in the middle of `area`. */
const centredViewport = (extent: Box, area: Box, scale: number) => ({
  scale,
  x: area.x + area.width / 2 - (extent.x + extent.width / 2) * scale,
  y: area.y + area.height / 2 - (extent.y + extent.height / 2) * scale,
});

const IMAGE_PLAN_PX = 1000;
const IMAGE_MIN_WIDTH = 720;
/** A picture has no paper to fit, so it leaves room for whole names round the garden. */
const IMAGE_LABEL_ROOM = 24;

/** The whole plan on one sheet that is as long as it needs to be. */
export function drawImage(subject: Subject, withKey: boolean): SVGElement {
  const palette = lightPalette();
  const extent = gardenExtent(subject);
  const scale = IMAGE_PLAN_PX / Math.max(extent.width, extent.height);
  const width = Math.max(IMAGE_MIN_WIDTH, extent.width * scale + 2 * IMAGE_LABEL_ROOM);
  const frame = {
    x: MARGIN,
    y: MARGIN + HEADING_HEIGHT,
    width,
    height: extent.height * scale + 2 * IMAGE_LABEL_ROOM,
  };
  const keyTop = frame.y + frame.height + FOOTER_HEIGHT + 10;
  const viewport = centredViewport(extent, frame, scale);
  const labelling = placeLabels(subject, viewport, frame, palette, withKey);
  const key = withKey ? wholeKey(subject, labelling, width, palette).strips : [];

  const size = { width: width + 2 * MARGIN, height: keyTop + totalHeight(key) + MARGIN };
  const sheet = newSheetWithHeading(subject, size, palette);
  drawPlan(sheet, subject, viewport, frame);
  drawLabels(sheet, labelling.labels, frame);
  drawScaleBarAndNorthArrow(sheet, keyTop - 4, scale, subject.plan.garden.units);
  drawStrips(sheet, key, keyTop);
  return sheet.svg;
}

/** A garden laid over the frames of all its pages, as the first page sees them. */
interface Print {
  subject: Subject;
  layout: Layout;
  palette: Palette;
  viewport: Viewport;
  labelling: Labelling;
}

function planPage(print: Print, row: number, column: number, frame: Box): Sheet {
  const { subject, layout, palette, viewport, labelling } = print;
  const { page, ratio, columns, rows } = layout;
  const { units } = subject.plan.garden;
  const tiled = pageCount(layout) > 1;
  const place = `Row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`;
  const sheet = newSheetWithHeading(subject, page, palette, tiled ? place : '');

  const shift = { x: column * frame.width, y: row * frame.height };
  drawPlan(sheet, subject, pan(viewport, -shift.x, -shift.y), frame);
  sheet.withSavedBrush((brush) => {
    if (tiled) {
      // The line to cut along.
      brush.strokeStyle = palette.muted;
      brush.lineWidth = 0.5;
      brush.strokeRect(frame.x, frame.y, frame.width, frame.height);
    }
    brush.translate(-shift.x, -shift.y);
    drawLabels(sheet, labelling.labels, { ...frame, ...plus(frame, shift) });
  });
  const note = `Scale ${formatScale(ratio, units)}, printed at 100%`;
  const foot = frame.y + frame.height + FOOTER_HEIGHT;
  drawScaleBarAndNorthArrow(sheet, foot, viewport.scale, units, note);
  return sheet;
}

function keyPages({ subject, layout: { page }, palette }: Print, { header, strips }: Key): Page[] {
  const { y, height } = planFrame(page);
  const pages: Strip[][] = [[]];
  for (const strip of strips) {
    const last = pages.at(-1) ?? [];
    if (totalHeight(last) + strip.height <= height + FOOTER_HEIGHT) last.push(strip);
    else pages.push(strip.needsNoHeader ? [strip] : [header, strip]);
  }

  function drawPage(onPage: Strip[]) {
    const sheet = newSheetWithHeading(subject, page, palette);
    drawStrips(sheet, onPage, y);
    return sheet.svg;
  }
  return pages.map((onPage) => () => drawPage(onPage));
}

/** The plan with its key under it, or null if one page can't hold both. */
function pageWithKey(print: Print, { strips }: Key): Page | null {
  const { subject, layout, viewport, labelling } = print;
  if (pageCount(layout) > 1) return null;
  const frame = planFrame(layout.page);
  const garden = growBox(toScreen(viewport, gardenExtent(subject)), LABEL_ROOM);
  const used = union([garden, ...labelling.labels]);
  if (used.height + totalHeight(strips) > frame.height) return null;

  const rise = { x: 0, y: frame.y - used.y };
  const labels = labelling.labels.map((label) => ({
    ...label,
    ...plus(label, rise),
    pointsAt: label.pointsAt && plus(label.pointsAt, rise),
  }));
  const raised = { viewport: pan(viewport, 0, rise.y), labelling: { ...labelling, labels } };
  return () => {
    const sheet = planPage({ ...print, ...raised }, 0, 0, { ...frame, height: used.height });
    drawStrips(sheet, strips, frame.y + used.height + FOOTER_HEIGHT);
    return sheet.svg;
  };
}

interface PrintOptions {
  withKey: boolean;
  pale: boolean;
}

/** The plan to scale, on as many pages as that takes, and then its key. */
export function printPages(subject: Subject, layout: Layout, { withKey, pale }: PrintOptions) {
  const { page, ratio, columns, rows } = layout;
  const palette = { ...lightPalette(), ...(pale && INK_SAVING_COLOURS) };
  const frame = planFrame(page);
  const allFrames = { ...frame, width: columns * frame.width, height: rows * frame.height };
  const viewport = centredViewport(gardenExtent(subject), allFrames, pxPerCm(ratio));
  const labelling = placeLabels(subject, viewport, allFrames, palette, withKey);
  const print = { subject, layout, palette, viewport, labelling };
  const { leftOut } = labelling;

  const key = withKey ? wholeKey(subject, labelling, frame.width, palette) : null;
  const onlyPage = key && pageWithKey(print, key);
  if (onlyPage) return { pages: [onlyPage], leftOut };

  const pages: Page[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      pages.push(() => planPage(print, row, column, frame).svg);
    }
  }
  if (key) pages.push(...keyPages(print, key));
  return { pages, leftOut };
}
