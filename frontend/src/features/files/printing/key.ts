// The key of a printed or exported plan: a legend of its objects, and a list of its plants. The key
// is built from strips, so that it can be shared out among pages.
import type { GardenObject } from '../../../api/types';
import { OBJECT_KINDS } from '../../../model/edits/presets';
import { formatSpacing } from '../../../model/measure/spacings';
import { isSeeThrough } from '../../../model/plan/covers';
import { cropsByObject, formatEnd } from '../../../model/plan/crops';
import { addDays, formatDay } from '../../../model/time/dates';
import { COVER_LABELS } from '../../../model/wording/covers';
import { textWidth, wrapText } from '../../../ui/drawing/text';
import { paintCover } from '../../plan/canvas/paint/covers';
import { paintObject } from '../../plan/canvas/paint/objects';
import type { Palette } from '../../plan/canvas/paint/palette';
import type { PlantLook } from '../../plants/glyphs';
import type { Subject } from './drawPlan';
import { drawLabel, type LabelText, labelSize } from './label';
import { centredOn } from './labelSpots';
import { type NumberedCrop, numberedCrops } from './numberedCrops';
import { MARGIN } from './paper';
import type { Labelling } from './placeLabels';
import { fontOf, type Sheet, type TextStyle } from './Sheet';

/** A strip of the legend or the plant list, which is never split between pages. */
export interface Strip {
  height: number;
  draw: (sheet: Sheet, top: number) => void;
  /** Whether a page can start with it, and not with the plant list's column names. */
  needsNoHeader?: boolean;
}

const LINE_HEIGHT = 14;
const LEGEND_CELL_WIDTH = 112;
const NAME_CELL_WIDTH = 224;

const heading = (text: string): Strip => ({
  height: 34,
  draw: (sheet, top) => sheet.text(text, MARGIN, top + 25, { size: 14, weight: 650 }),
});

function drawSwatch(sheet: Sheet, sample: GardenObject, x: number, y: number) {
  const shape = sample.kind === 'tree' || sample.kind === 'container' ? 'ellipse' : 'rect';
  const size = { widthCm: shape === 'ellipse' ? 80 : 120, heightCm: 80 };
  sheet.withSavedBrush((brush) => {
    brush.translate(x, y);
    brush.scale(0.25, 0.25);
    const object = { ...sample, ...size, shape, rotationDeg: 0, color: null } as const;
    if (object.cover) paintCover(brush.asCanvas, object, sheet.palette);
    else paintObject(brush.asCanvas, object, sheet.palette);
  });
}

/** The kinds of thing and of cover on the plan. The plant list is the legend of its plants. */
function legend({ scene }: Subject, width: number): Strip[] {
  const samples: GardenObject[] = [];
  for (const kind of Object.keys(OBJECT_KINDS)) {
    const firstOfKind = scene.find(({ object }) => object.kind === kind && !isSeeThrough(object));
    if (firstOfKind) samples.push({ ...firstOfKind.object, cover: null });
  }
  for (const cover of Object.keys(COVER_LABELS)) {
    const firstUnder = scene.find(({ object, isCovered }) => isCovered && object.cover === cover);
    if (firstUnder) samples.push({ ...firstUnder.object, kind: 'structure' });
  }
  if (samples.length === 0) return [];
  const cellsPerRow = Math.floor(width / LEGEND_CELL_WIDTH);
  function draw(sheet: Sheet, top: number) {
    for (const [index, sample] of samples.entries()) {
      const x = MARGIN + (index % cellsPerRow) * LEGEND_CELL_WIDTH;
      const y = top + 14 + Math.floor(index / cellsPerRow) * 30;
      drawSwatch(sheet, sample, x + 15, y);
      const label = sample.cover ? COVER_LABELS[sample.cover] : OBJECT_KINDS[sample.kind].label;
      sheet.text(label, x + 38, y + 4);
    }
  }
  return [heading('Legend'), { height: Math.ceil(samples.length / cellsPerRow) * 30, draw }];
}

/** The names that have no room on the plan, each beside the letter that stands for it there. */
function letteredNames({ lettered }: Labelling, width: number, palette: Palette): Strip[] {
  const perRow = Math.max(1, Math.floor(width / NAME_CELL_WIDTH));
  const fits = (line: string) => textWidth(line, fontOf(palette, {})) <= NAME_CELL_WIDTH - 40;
  const strips: Strip[] = [];
  for (let first = 0; first < lettered.length; first += perRow) {
    const cells = lettered
      .slice(first, first + perRow)
      .map(({ letter, name }) => ({ letter, lines: wrapText(name, fits) }));
    const draw = (sheet: Sheet, top: number) => {
      for (const [column, { letter, lines }] of cells.entries()) {
        const x = MARGIN + column * NAME_CELL_WIDTH;
        drawSample(sheet, { kind: 'name', lines: [letter] }, x + 15, top + 12);
        drawLines(sheet, lines, x + 38, top, {});
      }
    };
    const lineCount = Math.max(...cells.map(({ lines }) => lines.length));
    strips.push({ height: lineCount * LINE_HEIGHT + 8, draw, needsNoHeader: true });
  }
  return strips;
}

/** A label as it looks on the plan. */
function drawSample(sheet: Sheet, text: LabelText, x: number, y: number) {
  drawLabel(sheet, { ...text, ...centredOn({ x, y }, labelSize(text, sheet.palette)) });
}

function drawLines(sheet: Sheet, lines: string[], x: number, top: number, style: TextStyle) {
  for (const [index, line] of lines.entries()) {
    sheet.text(line, x, top + 16 + index * LINE_HEIGHT, style);
  }
}

/** Room for a crop's number and its glyph. */
const MARKS_COLUMN_WIDTH = 56;
const COLUMN_SHARES = {
  Plant: 0.26,
  Where: 0.24,
  Count: 0.08,
  Spacing: 0.1,
  From: 0.13,
  Until: 0.19,
};

interface RowMarks {
  look: PlantLook;
  /** Only what is on the plan has one. */
  number?: number;
}

/** A row of the plant list, whose cells wrap. With no `marks`, it is the row of column names. */
function tableRow(cells: string[], marks: RowMarks | null, width: number, palette: Palette): Strip {
  const isHeader = marks === null;
  const columns: { x: number; style: TextStyle; lines: string[] }[] = [];
  let left = MARGIN + MARKS_COLUMN_WIDTH;
  for (const [index, share] of Object.values(COLUMN_SHARES).entries()) {
    const style: TextStyle = { weight: isHeader || index === 0 ? 650 : 450, muted: isHeader };
    const columnWidth = share * (width - MARKS_COLUMN_WIDTH);
    const fits = (line: string) => textWidth(line, fontOf(palette, style)) <= columnWidth - 8;
    columns.push({ x: left, style, lines: wrapText(cells[index] ?? '', fits) });
    left += columnWidth;
  }
  const height = Math.max(...columns.map(({ lines }) => lines.length)) * LINE_HEIGHT + 11;

  function draw(sheet: Sheet, top: number) {
    if (marks?.number) {
      drawSample(sheet, { kind: 'crop', lines: [String(marks.number)] }, MARGIN + 12, top + 12);
    }
    if (marks) sheet.plant(marks.look, 0, MARGIN + 39, top + 12, 21);
    for (const { x, style, lines } of columns) drawLines(sheet, lines, x, top, style);
    sheet.withSavedBrush((brush) => {
      const opacityHex = isHeader ? 'c0' : '40';
      brush.fillStyle = `${palette.muted}${opacityHex}`;
      brush.fillRect(MARGIN, top + height - 0.5, width, 0.5);
    });
  }
  return { height, draw };
}

/** The start of a table, kept with its first row. */
const tableStart = (strips: Strip[]): Strip => ({
  height: totalHeight(strips),
  draw: (sheet, top) => drawStrips(sheet, strips, top),
  needsNoHeader: true,
});

type ListedCrop = Omit<NumberedCrop, 'number'> & { number?: number };

function plannedCrops({ plan, date, scene }: Subject): ListedCrop[] {
  const aYearLater = addDays(date, 365);
  const crops = cropsByObject(plan, ({ plantedOn }) => plantedOn > date && plantedOn <= aYearLater);
  const planned: ListedCrop[] = [];
  for (const { object } of scene) {
    for (const crop of crops.get(object.id) ?? []) planned.push({ crop, object });
  }
  return planned.sort((a, b) => a.crop.plantedOn.localeCompare(b.crop.plantedOn));
}

/** What grows on the day, by its number on the plan, and then the next year's crops, by date. */
function plantList(subject: Subject, width: number, palette: Palette) {
  const header = tableRow(Object.keys(COLUMN_SHARES), null, width, palette);

  function cropRow({ crop, object, number }: ListedCrop) {
    const cells = [
      crop.plant.name,
      object.name,
      crop.count.toLocaleString(),
      formatSpacing(crop.spacingCm, subject.plan.garden.units),
      formatDay(crop.plantedOn),
      formatEnd(crop) ?? 'stays',
    ];
    return tableRow(cells, { look: crop.plant, number }, width, palette);
  }

  /** Null if it would have no rows. */
  function table(title: string, crops: ListedCrop[]) {
    const [firstRow, ...otherRows] = crops.map(cropRow);
    if (!firstRow) return null;
    return [tableStart([heading(title), header, firstRow]), ...otherRows];
  }

  const growing = table('Plants', numberedCrops(subject));
  const planned = table('To plant in the next twelve months', plannedCrops(subject));
  const none: Strip = {
    height: 24,
    draw: (sheet, top) => sheet.text('Nothing grows on this day.', MARGIN, top + 14),
  };
  return { header, strips: [...(growing ?? [heading('Plants'), none]), ...(planned ?? [])] };
}

export interface Key {
  strips: Strip[];
  /** For the top of a page on which the plant list goes on. */
  header: Strip;
}

export function wholeKey(
  subject: Subject,
  labelling: Labelling,
  width: number,
  palette: Palette,
): Key {
  const { header, strips } = plantList(subject, width, palette);
  const names = letteredNames(labelling, width, palette);
  return { header, strips: [...legend(subject, width), ...names, ...strips] };
}

export const totalHeight = (strips: Strip[]) => strips.reduce((sum, { height }) => sum + height, 0);

export function drawStrips(sheet: Sheet, strips: Strip[], from: number) {
  let top = from;
  for (const { draw, height } of strips) {
    draw(sheet, top);
    top += height;
  }
}
