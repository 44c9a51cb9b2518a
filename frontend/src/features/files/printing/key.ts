import type { GardenObject, ObjectKind, Planting } from '../../../api/types';
import { OBJECT_KINDS } from '../../../model/edits/presets';
import { formatLength } from '../../../model/measure/lengths';
import { type Crop, cropsByObject, formatEnd } from '../../../model/plan/crops';
import { growsOn } from '../../../model/plan/scene';
import { addDays, formatDay } from '../../../model/time/dates';
import { textWidth, wrapText } from '../../../ui/drawing/text';
import { paintObject } from '../../plan/canvas/paint/objects';
import type { Palette } from '../../plan/canvas/paint/palette';
import type { PlantLook } from '../../plants/glyphs';
import type { Subject } from './drawPlan';
import { MARGIN } from './paper';
import { fontOf, type Sheet, type TextStyle } from './Sheet';

/** A strip of the legend or the plant list, which is never split between pages. */
export interface Strip {
  height: number;
  draw: (sheet: Sheet, top: number) => void;
  /** It has a table's header in it. */
  opens?: boolean;
}

const LINE = 14;
const LEGEND_CELL = 112;

const heading = (text: string): Strip => ({
  height: 34,
  draw: (sheet, top) => sheet.text(text, MARGIN, top + 25, { size: 14, weight: 650 }),
});

function drawSwatch(sheet: Sheet, sample: GardenObject, x: number, y: number) {
  const shape = sample.kind === 'tree' || sample.kind === 'container' ? 'ellipse' : 'rect';
  const size = { widthCm: shape === 'ellipse' ? 80 : 120, heightCm: 80 };
  sheet.apart((brush) => {
    brush.translate(x, y);
    brush.scale(0.25, 0.25);
    const object = { ...sample, ...size, shape, rotationDeg: 0, color: null } as const;
    paintObject(brush.asCanvas, object, sheet.palette);
  });
}

/** The kinds of thing on the plan. The plant list is the legend of its plants. */
export function legend({ scene }: Subject, width: number): Strip[] {
  const samples = (Object.keys(OBJECT_KINDS) as ObjectKind[]).flatMap(
    (kind) => scene.find(({ object }) => object.kind === kind)?.object ?? [],
  );
  if (samples.length === 0) return [];
  const across = Math.floor(width / LEGEND_CELL);
  const draw: Strip['draw'] = (sheet, top) =>
    samples.forEach((sample, index) => {
      const x = MARGIN + (index % across) * LEGEND_CELL;
      const y = top + 14 + Math.floor(index / across) * 30;
      drawSwatch(sheet, sample, x + 15, y);
      sheet.text(OBJECT_KINDS[sample.kind].label, x + 38, y + 4);
    });
  return [heading('Legend'), { height: Math.ceil(samples.length / across) * 30, draw }];
}

const GLYPH_COLUMN = 30;
const COLUMNS = {
  Plant: 0.27,
  Where: 0.23,
  Count: 0.08,
  Spacing: 0.11,
  From: 0.13,
  Until: 0.18,
};

function row(cells: string[], look: PlantLook | null, width: number, palette: Palette): Strip {
  let left = MARGIN + GLYPH_COLUMN;
  const columns = Object.values(COLUMNS).map((share, index) => {
    const style: TextStyle = { weight: !look || index === 0 ? 650 : 450, muted: !look };
    const [x, room] = [left, share * (width - GLYPH_COLUMN)];
    left += room;
    const fits = (line: string) => textWidth(line, fontOf(palette, style)) <= room - 8;
    return { x, style, lines: wrapText(cells[index] ?? '', fits) };
  });
  const height = Math.max(...columns.map(({ lines }) => lines.length)) * LINE + 11;

  function draw(sheet: Sheet, top: number) {
    if (look) sheet.plant(look, 0, MARGIN + 11, top + 12, 21);
    for (const { x, style, lines } of columns) {
      for (const [index, line] of lines.entries())
        sheet.text(line, x, top + 16 + index * LINE, style);
    }
    sheet.apart((brush) => {
      brush.fillStyle = `${palette.muted}${look ? '40' : 'c0'}`;
      brush.fillRect(MARGIN, top + height - 0.5, width, 0.5);
    });
  }
  return { height, draw };
}

/** The start of a table, kept with its first row. */
const opening = (strips: Strip[]): Strip => ({
  height: heightOf(strips),
  draw: (sheet, top) => drawStrips(sheet, strips, top),
  opens: true,
});

/**
 * What grows on the day, by name, and what is planned for the year after it, by date. `header` is
 * for the top of each further page.
 */
export function plantList({ plan, date, scene }: Subject, width: number, palette: Palette) {
  const header = row(Object.keys(COLUMNS), null, width, palette);
  function table(title: string, keep: (planting: Planting) => boolean, by: (crop: Crop) => string) {
    const crops = cropsByObject(plan, keep);
    const [first, ...rest] = scene
      .flatMap(({ object }) => (crops.get(object.id) ?? []).map((crop) => ({ crop, object })))
      .sort((a, b) => by(a.crop).localeCompare(by(b.crop)))
      .map(({ crop, object }) => {
        const cells = [
          crop.plant.name,
          object.name,
          crop.count.toLocaleString(),
          formatLength(crop.spacingCm, plan.garden.units),
          formatDay(crop.plantedOn),
          formatEnd(crop) ?? 'stays',
        ];
        return row(cells, crop.plant, width, palette);
      });
    return first && [opening([heading(title), header, first]), ...rest];
  }

  const yearOn = addDays(date, 365);
  const growing = table(
    'Plants',
    (planting) => growsOn(planting, date),
    ({ plant }) => plant.name,
  );
  const planned = table(
    'To plant in the next twelve months',
    ({ plantedOn }) => plantedOn > date && plantedOn <= yearOn,
    ({ plantedOn }) => plantedOn,
  );
  const none: Strip = {
    height: 24,
    draw: (sheet, top) => sheet.text('Nothing grows on this day.', MARGIN, top + 14),
  };
  return { header, strips: [...(growing ?? [heading('Plants'), none]), ...(planned ?? [])] };
}

export const heightOf = (strips: Strip[]) => strips.reduce((sum, { height }) => sum + height, 0);

export function drawStrips(sheet: Sheet, strips: Strip[], from: number) {
  let top = from;
  for (const { draw, height } of strips) {
    draw(sheet, top);
    top += height;
  }
}
