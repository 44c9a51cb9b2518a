import Konva from 'konva';
import type { FullGarden } from '../../../frontend/src/api/types';
import { pan, type Viewport, zoom } from '../../../frontend/src/model/view/viewport';

declare global {
  interface Window {
    showPlan: typeof showPlan;
  }
}

/** Konva's own advice for speed. */
const QUICK = { listening: false, perfectDrawEnabled: false, shadowForStrokeEnabled: false };

/** A plant is a plain disc, which costs less to draw than Pansy's leaves. */
function nodesOf({ garden, objects, plantings, plants }: FullGarden): Konva.Layer {
  const layer = new Konva.Layer({ listening: false });
  const lawn = { width: garden.widthCm, height: garden.heightCm, fill: '#cfdfae' };
  layer.add(new Konva.Rect({ ...QUICK, ...lawn }));
  const colours = new Map(plants.map(({ id, color }) => [id, color]));

  for (const { id, name, xCm, yCm, widthCm: width, heightCm: height, rotationDeg } of objects) {
    const bed = new Konva.Group({ x: xCm, y: yCm, rotation: rotationDeg });
    const corner = { x: -width / 2, y: -height / 2 };
    bed.add(new Konva.Rect({ ...QUICK, ...corner, width, height, fill: '#5b4433' }));
    for (const planting of plantings.filter(({ objectId }) => objectId === id)) {
      const look = { radius: planting.spacingCm / 2, fill: colours.get(planting.plantId) };
      for (const [x, y] of planting.points) {
        bed.add(new Konva.Circle({ ...QUICK, ...look, x: planting.xCm + x, y: planting.yCm + y }));
      }
    }
    bed.add(new Konva.Text({ ...QUICK, x: corner.x, y: height / 2, text: name, fontSize: 30 }));
    layer.add(bed);
  }
  return layer;
}

/** A garden as planners usually draw one: a Konva node a plant, on a stage that pans and zooms. */
function showPlan(surface: HTMLDivElement, garden: FullGarden, initial: Viewport) {
  const { left, top, width, height } = surface.getBoundingClientRect();
  const stage = new Konva.Stage({ container: surface, width, height, listening: false });
  let viewport = initial;
  let held: PointerEvent | null = null;

  function look(next: Viewport) {
    viewport = next;
    stage.setAttrs({ x: next.x, y: next.y, scaleX: next.scale, scaleY: next.scale });
    surface.dataset.viewport = `${next.x} ${next.y} ${next.scale}`;
  }
  look(initial);
  stage.add(nodesOf(garden));

  surface.addEventListener('wheel', ({ clientX, clientY, deltaY }) =>
    look(zoom(viewport, { x: clientX - left, y: clientY - top }, Math.exp(-deltaY * 0.002))),
  );
  surface.addEventListener('pointerdown', (event) => {
    held = event;
  });
  surface.addEventListener('pointermove', (event) => {
    if (!held) return;
    look(pan(viewport, event.clientX - held.clientX, event.clientY - held.clientY));
    held = event;
  });
  surface.addEventListener('pointerup', () => {
    held = null;
  });
}

window.showPlan = showPlan;
