import { formatSize } from '../../../model/measure/lengths';
import type { Box, Size } from '../../../model/plan/geometry';
import { formatDay } from '../../../model/time/dates';
import type { Palette } from '../../plan/canvas/paint/palette';
import { drawBearings, drawHeading } from './drawMargins';
import { drawPlan, extentOf, type Subject } from './drawPlan';
import { drawStrips, heightOf, legend, plantList, type Strip } from './key';
import {
  FOOT,
  formatScale,
  HEAD,
  type Layout,
  MARGIN,
  pageCount,
  planFrame,
  pxPerCm,
  SURROUND,
} from './paper';
import { lightPalette, PALE, Sheet } from './Sheet';

/** Drawn only when it is looked at or printed. */
export type Page = () => SVGElement;

function headed({ plan: { garden }, date }: Subject, size: Size, palette: Palette, corner = '') {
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
const centred = (extent: Box, area: Box, scale: number) => ({
  scale,
  x: area.x + area.width / 2 - (extent.x + extent.width / 2) * scale,
  y: area.y + area.height / 2 - (extent.y + extent.height / 2) * scale,
});

const IMAGE_PLAN_PX = 1000;
const IMAGE_MIN_WIDTH = 720;

/** The whole plan on one sheet that is as long as it needs to be. */
export function drawImage(subject: Subject, withKey: boolean): SVGElement {
  const palette = lightPalette();
  const extent = extentOf(subject);
  const scale = IMAGE_PLAN_PX / Math.max(extent.width, extent.height);
  const width = Math.max(IMAGE_MIN_WIDTH, extent.width * scale + 2 * SURROUND);
  const frame = {
    x: MARGIN,
    y: MARGIN + HEAD,
    width,
    height: extent.height * scale + 2 * SURROUND,
  };
  const foot = frame.y + frame.height + FOOT + 10;
  const key = withKey
    ? [...legend(subject, width), ...plantList(subject, width, palette).strips]
    : [];

  const size = { width: width + 2 * MARGIN, height: foot + heightOf(key) + MARGIN };
  const sheet = headed(subject, size, palette);
  drawPlan(sheet, subject, centred(extent, frame, scale), frame);
  drawBearings(sheet, foot - 4, scale, subject.plan.garden.units);
  drawStrips(sheet, key, foot);
  return sheet.svg;
}

function planPages(subject: Subject, layout: Layout, palette: Palette): Page[] {
  const { page, ratio, columns, rows } = layout;
  const { units } = subject.plan.garden;
  const [extent, frame, scale] = [extentOf(subject), planFrame(page), pxPerCm(ratio)];
  const tiled = pageCount(layout) > 1;

  return Array.from({ length: pageCount(layout) }, (_, index) => () => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const place = `Row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`;
    const sheet = headed(subject, page, palette, tiled ? place : '');
    const allFrames = {
      x: frame.x - column * frame.width,
      y: frame.y - row * frame.height,
      width: columns * frame.width,
      height: rows * frame.height,
    };
    drawPlan(sheet, subject, centred(extent, allFrames, scale), frame);
    if (tiled) {
      // To cut along.
      sheet.apart((brush) => {
        Object.assign(brush, { strokeStyle: palette.muted, lineWidth: 0.5 });
        brush.strokeRect(frame.x, frame.y, frame.width, frame.height);
      });
    }
    const note = `Scale ${formatScale(ratio, units)}, printed at 100%`;
    drawBearings(sheet, page.height - MARGIN, scale, units, note);
    return sheet.svg;
  });
}

function keyPages(subject: Subject, { page }: Layout, palette: Palette): Page[] {
  const { y, width, height } = planFrame(page);
  const { header, strips } = plantList(subject, width, palette);
  const pages: Strip[][] = [legend(subject, width)];
  for (const strip of strips) {
    const last = pages.at(-1) ?? [];
    if (heightOf(last) + strip.height <= height + FOOT) last.push(strip);
    else pages.push(strip.opens ? [strip] : [header, strip]);
  }
  return pages.map((onPage) => () => {
    const sheet = headed(subject, page, palette);
    drawStrips(sheet, onPage, y);
    return sheet.svg;
  });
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
  const palette = { ...lightPalette(), ...(pale && PALE) };
  const key = withKey ? keyPages(subject, layout, palette) : [];
  return [...planPages(subject, layout, palette), ...key];
}
