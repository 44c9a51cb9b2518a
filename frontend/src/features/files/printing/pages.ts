// Puts the heading, the plan and its key together: as one picture, or as pages to print.
import { formatSize } from '../../../model/measure/lengths';
import type { Box, Size } from '../../../model/plan/geometry';
import { formatDay } from '../../../model/time/dates';
import type { Palette } from '../../plan/canvas/paint/palette';
import { drawHeading, drawScaleBarAndNorthArrow } from './drawMargins';
import { drawPlan, gardenExtent, type Subject } from './drawPlan';
import { drawStrips, legend, plantList, type Strip, totalHeight } from './key';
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

/** The whole plan on one sheet that is as long as it needs to be. */
export function drawImage(subject: Subject, withKey: boolean): SVGElement {
  const palette = lightPalette();
  const extent = gardenExtent(subject);
  const scale = IMAGE_PLAN_PX / Math.max(extent.width, extent.height);
  const width = Math.max(IMAGE_MIN_WIDTH, extent.width * scale + 2 * LABEL_ROOM);
  const frame = {
    x: MARGIN,
    y: MARGIN + HEADING_HEIGHT,
    width,
    height: extent.height * scale + 2 * LABEL_ROOM,
  };
  const keyTop = frame.y + frame.height + FOOTER_HEIGHT + 10;
  const key = withKey
    ? [...legend(subject, width), ...plantList(subject, width, palette).strips]
    : [];

  const size = { width: width + 2 * MARGIN, height: keyTop + totalHeight(key) + MARGIN };
  const sheet = newSheetWithHeading(subject, size, palette);
  drawPlan(sheet, subject, centredViewport(extent, frame, scale), frame);
  drawScaleBarAndNorthArrow(sheet, keyTop - 4, scale, subject.plan.garden.units);
  drawStrips(sheet, key, keyTop);
  return sheet.svg;
}

function planPages(subject: Subject, layout: Layout, palette: Palette): Page[] {
  const { page, ratio, columns, rows } = layout;
  const { units } = subject.plan.garden;
  const extent = gardenExtent(subject);
  const frame = planFrame(page);
  const scale = pxPerCm(ratio);
  const tiled = pageCount(layout) > 1;

  function drawPage(row: number, column: number) {
    const place = `Row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`;
    const sheet = newSheetWithHeading(subject, page, palette, tiled ? place : '');
    // The frames of all the pages side by side, as seen from this page.
    const allFrames = {
      x: frame.x - column * frame.width,
      y: frame.y - row * frame.height,
      width: columns * frame.width,
      height: rows * frame.height,
    };
    drawPlan(sheet, subject, centredViewport(extent, allFrames, scale), frame);
    if (tiled) {
      // The line to cut along.
      sheet.withSavedBrush((brush) => {
        brush.strokeStyle = palette.muted;
        brush.lineWidth = 0.5;
        brush.strokeRect(frame.x, frame.y, frame.width, frame.height);
      });
    }
    const note = `Scale ${formatScale(ratio, units)}, printed at 100%`;
    drawScaleBarAndNorthArrow(sheet, page.height - MARGIN, scale, units, note);
    return sheet.svg;
  }

  const pages: Page[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) pages.push(() => drawPage(row, column));
  }
  return pages;
}

function keyPages(subject: Subject, { page }: Layout, palette: Palette): Page[] {
  const { y, width, height } = planFrame(page);
  const { header, strips } = plantList(subject, width, palette);
  const pages: Strip[][] = [legend(subject, width)];
  for (const strip of strips) {
    const last = pages.at(-1) ?? [];
    if (totalHeight(last) + strip.height <= height + FOOTER_HEIGHT) last.push(strip);
    else pages.push(strip.startsTable ? [strip] : [header, strip]);
  }

  function drawPage(onPage: Strip[]) {
    const sheet = newSheetWithHeading(subject, page, palette);
    drawStrips(sheet, onPage, y);
    return sheet.svg;
  }
  return pages.map((onPage) => () => drawPage(onPage));
}

interface PrintOptions {
  withKey: boolean;
  pale: boolean;
}

/** The plan to scale, on as many pages as that takes, and then its legend and plant list. */
export function printPages(
  subject: Subject,
  layout: Layout,
  { withKey, pale }: PrintOptions,
): Page[] {
  const palette = { ...lightPalette(), ...(pale && INK_SAVING_COLOURS) };
  const key = withKey ? keyPages(subject, layout, palette) : [];
  return [...planPages(subject, layout, palette), ...key];
}
