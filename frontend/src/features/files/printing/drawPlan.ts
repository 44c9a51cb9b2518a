// Draws the plan on a sheet, with the same painters that draw it on the canvas.
import type { GardenObject, Plan } from '../../../api/types';
import {
  type Box,
  bounds,
  boxContains,
  centreOf,
  growBox,
  overlaps,
} from '../../../model/plan/geometry';
import { largestPlantCm } from '../../../model/plan/patches';
import type { Patch, Scene } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';
import { toScreen, type Viewport } from '../../../model/view/viewport';
import { svgNumbers } from '../../../ui/drawing/svg';
import { paintCover } from '../../plan/canvas/paint/covers';
import { paintLawn } from '../../plan/canvas/paint/lawn';
import { paintObject } from '../../plan/canvas/paint/objects';
import { enterFrame } from '../../plan/canvas/paint/paintFigures';
import { visibleBox } from '../../plan/canvas/paint/visibleBox';
import { dotColour, patchLook } from '../../plants/glyphs';
import { drawLabel, drawPointer, type PrintedLabel } from './label';
import { patchOutline } from './patchOutline';
import type { Sheet } from './Sheet';

/** What is exported: a garden on one day. */
export interface Subject {
  plan: Plan;
  date: Day;
  scene: Scene;
}

/** How many slightly different drawings of a plant there are, so that a bed looks natural. */
const VARIANTS = 4;
/** A plant narrower than these is drawn as a dot, or as a simple seedling. */
const DOT_BELOW_PX = 2.5;
const SEEDLING_BELOW_PX = 6;
/** Past this many plants, a file of leaves would be too heavy to open or to print. */
const MAX_GLYPHS = 8000;

/** The garden with anything that stands outside it, in centimetres. */
export function gardenExtent({ plan: { garden }, scene }: Subject): Box {
  let left = 0;
  let top = 0;
  let right = garden.widthCm;
  let bottom = garden.heightCm;
  for (const { object } of scene) {
    const { x, y, width, height } = bounds(object);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** `sizeCm` is the width of one plant, and `sizePx` decides in how much detail it is drawn. */
function drawPatch(sheet: Sheet, patch: Patch, sizeCm: number, sizePx: number) {
  const { planting } = patch;
  const look = patchLook(patch);
  const { brush } = sheet;
  brush.translate(planting.xCm, planting.yCm);
  const page = growBox(visibleBox(brush.asCanvas), sizeCm);
  const points = planting.points.filter(([x = 0, y = 0]) =>
    overlaps(page, { x, y, width: 0, height: 0 }),
  );
  if (sizePx < DOT_BELOW_PX) {
    // All the dots are one path, in which each is a very short line with round ends.
    brush.strokeStyle = dotColour(look);
    brush.lineCap = 'round';
    brush.lineWidth = sizeCm * 0.85;
    brush.stroke({ data: points.map((point) => `M${svgNumbers(...point)}h.01`).join('') });
    return;
  }
  for (const [index, [x = 0, y = 0]] of points.entries()) {
    // The extra step after every fifth plant keeps the variants from lining up in columns.
    const variant = (index + Math.floor(index / 5)) % VARIANTS;
    sheet.plant(look, sizePx < SEEDLING_BELOW_PX ? 'seedling' : variant, x, y, sizeCm);
  }
}

/** The brush must be in the planting's frame. */
function drawOutline(
  { brush, palette }: Sheet,
  { planting }: Patch,
  sizeCm: number,
  scale: number,
) {
  const corners = patchOutline(planting.points, sizeCm / 2);
  if (corners.length === 0) return;
  brush.add('path', {
    class: 'patch-outline',
    d: `M${corners.map(({ x, y }) => svgNumbers(x, y)).join('L')}Z`,
    fill: 'none',
    stroke: palette.ink,
    'stroke-width': svgNumbers(0.75 / scale),
    'stroke-dasharray': svgNumbers(3 / scale, 2 / scale),
  });
}

/** A patch with more plants than this is drawn as dots, so that the page stays light. */
function glyphLimitPerPatch(scene: Scene): number {
  const patches = scene.flatMap((item) => item.patches);
  const plantCount = patches.reduce((sum, { planting }) => sum + planting.count, 0);
  return plantCount > MAX_GLYPHS ? MAX_GLYPHS / patches.length : Infinity;
}

/** Draws an object with its plants. The brush must be in the garden's frame, and is left moved. */
function drawObject(sheet: Sheet, item: Scene[number], scale: number, glyphLimit: number) {
  const { brush, palette } = sheet;
  const { object, patches } = item;
  brush.group({ class: object.kind }, object.name);
  enterFrame(brush.asCanvas, object);
  sheet.withSavedBrush(() => paintObject(brush.asCanvas, object, palette));

  const isMixed = new Set(patches.map(({ plant }) => plant.id)).size > 1;
  for (const patch of patches) {
    const sizeCm = Math.min(patch.planting.spacingCm, largestPlantCm(object));
    const sizePx = patch.planting.count > glyphLimit ? 0 : sizeCm * scale;
    sheet.withSavedBrush(() => {
      brush.group({ opacity: patch.spent ? 0.3 : undefined }, patch.plant.name);
      drawPatch(sheet, patch, sizeCm, sizePx);
      if (isMixed) drawOutline(sheet, patch, sizeCm, scale);
    });
  }
}

function drawCover({ brush, palette }: Sheet, object: GardenObject) {
  brush.group({ class: `cover ${object.cover}` }, object.name);
  enterFrame(brush.asCanvas, object);
  paintCover(brush.asCanvas, object, palette);
}

/** A label goes on the page that has its centre, and isn't clipped at the page's frame. */
export function drawLabels(sheet: Sheet, labels: PrintedLabel[], frame: Box) {
  const onThisPage = labels.filter((label) => boxContains(frame, centreOf(label)));
  for (const label of onThisPage) drawPointer(sheet, label);
  for (const label of onThisPage) drawLabel(sheet, label);
}

/** Draws the part of the plan that `viewport` puts inside `frame`. */
export function drawPlan(sheet: Sheet, { plan, scene }: Subject, viewport: Viewport, frame: Box) {
  // A plant's leaves, or a shadow, may reach in from an object just off the page.
  const reach = growBox(frame, 60);
  const near = scene.filter(({ object }) => overlaps(reach, toScreen(viewport, bounds(object))));
  const glyphLimit = glyphLimitPerPatch(near);

  sheet.withSavedBrush((brush) => {
    brush.beginPath();
    brush.rect(frame.x, frame.y, frame.width, frame.height);
    brush.clip();
    sheet.withSavedBrush(() => {
      brush.translate(viewport.x, viewport.y);
      brush.scale(viewport.scale, viewport.scale);
      sheet.withSavedBrush(() => paintLawn(brush.asCanvas, plan.garden, sheet.palette));
      for (const item of near) {
        sheet.withSavedBrush(() => drawObject(sheet, item, viewport.scale, glyphLimit));
      }
      for (const { object, isCovered } of near) {
        if (isCovered) sheet.withSavedBrush(() => drawCover(sheet, object));
      }
    });
  });
}
