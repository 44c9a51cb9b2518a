import type { Plan } from '../../../api/types';
import { type Box, bounds, growBox, overlaps } from '../../../model/plan/geometry';
import { type Patch, type Scene, takesPlants } from '../../../model/plan/scene';
import type { Day } from '../../../model/time/dates';
import { toScreen, type Viewport } from '../../../model/view/viewport';
import { svgNumbers } from '../../../ui/drawing/svg';
import { paintLabel, placeLabels } from '../../plan/canvas/paint/labels';
import { paintLawn } from '../../plan/canvas/paint/lawn';
import { paintObject } from '../../plan/canvas/paint/objects';
import { visibleBox } from '../../plan/canvas/paint/visibleBox';
import { dotColour, patchLook } from '../../plants/glyphs';
import type { Sheet } from './Sheet';

/** What is exported: a garden on one day. */
export interface Subject {
  plan: Plan;
  date: Day;
  scene: Scene;
}

const VARIANTS = 4;
const DOT_BELOW_PX = 2.5;
const SEEDLING_BELOW_PX = 6;
/** Past this many plants, a file of leaves would be too heavy to open or to print. */
const MAX_GLYPHS = 8000;

/** The garden with anything that stands outside it, in centimetres. */
export function extentOf({ plan: { garden }, scene }: Subject): Box {
  let [left, top, right, bottom] = [0, 0, garden.widthCm, garden.heightCm];
  for (const { x, y, width, height } of scene.map(({ object }) => bounds(object))) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function drawPatch(sheet: Sheet, patch: Patch, sizeCm: number, pixels: number) {
  const { planting } = patch;
  const look = patchLook(patch);
  const { brush } = sheet;
  brush.translate(planting.xCm, planting.yCm);
  const page = growBox(visibleBox(brush.asCanvas), sizeCm);
  const points = planting.points.filter(([x = 0, y = 0]) =>
    overlaps(page, { x, y, width: 0, height: 0 }),
  );
  if (pixels < DOT_BELOW_PX) {
    Object.assign(brush, { strokeStyle: dotColour(look), lineCap: 'round' });
    brush.lineWidth = sizeCm * 0.85;
    brush.stroke({ data: points.map((point) => `M${svgNumbers(...point)}h.01`).join('') });
    return;
  }
  points.forEach(([x = 0, y = 0], index) => {
    const variant = (index + Math.floor(index / 5)) % VARIANTS;
    sheet.plant(look, pixels < SEEDLING_BELOW_PX ? 'seedling' : variant, x, y, sizeCm);
  });
}

/** The part of the plan that `viewport` puts in `frame`, by the canvas's own painters. */
export function drawPlan(sheet: Sheet, { plan, scene }: Subject, viewport: Viewport, frame: Box) {
  const { palette } = sheet;
  const within = (box: Box) =>
    scene.filter(({ object }) => overlaps(box, toScreen(viewport, bounds(object))));
  // A plant's leaves, or a shadow, may reach in from an object just off the page.
  const near = within(growBox(frame, 60));
  const plants = near.flatMap(({ patches }) => patches.map(({ planting }) => planting.count));
  const crowded = plants.reduce((sum, count) => sum + count, 0) > MAX_GLYPHS;

  sheet.apart((brush) => {
    brush.beginPath();
    brush.rect(frame.x, frame.y, frame.width, frame.height);
    brush.clip();

    sheet.apart(() => {
      brush.translate(viewport.x, viewport.y);
      brush.scale(viewport.scale, viewport.scale);
      sheet.apart(() => paintLawn(brush.asCanvas, plan.garden, palette));

      for (const { object, patches } of near) {
        sheet.apart(() => {
          brush.group({ class: object.kind }, object.name);
          brush.translate(object.xCm, object.yCm);
          brush.rotate((object.rotationDeg * Math.PI) / 180);
          sheet.apart(() => paintObject(brush.asCanvas, object, palette));
          const largest = Math.min(object.widthCm, object.heightCm) * 0.95;
          for (const patch of patches) {
            const sizeCm = Math.min(patch.planting.spacingCm, largest);
            const isBulk = crowded && patch.planting.count > MAX_GLYPHS / plants.length;
            sheet.apart(() => {
              brush.group({ opacity: patch.spent ? 0.3 : undefined }, patch.plant.name);
              drawPatch(sheet, patch, sizeCm, isBulk ? 0 : sizeCm * viewport.scale);
            });
          }
        });
      }
    });
  });

  // Unclipped, so that a name at the edge is whole. It goes on the page that holds its centre.
  const named = near
    .filter(({ object: { xCm: x, yCm: y } }) =>
      overlaps(frame, toScreen(viewport, { x, y, width: 1e-3, height: 1e-3 })),
    )
    .sort((a, b) => Number(takesPlants(b.object)) - Number(takesPlants(a.object)));
  sheet.apart(({ asCanvas: brush }) => {
    for (const label of placeLabels(brush, named, viewport, palette)) {
      paintLabel(brush, label, palette);
    }
  });
}
