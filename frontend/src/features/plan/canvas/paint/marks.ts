// Paints the glow around an object that is hovered, selected or highlighted.
import type { GardenObject } from '../../../../api/types';
import { outlinePath } from '../../../../model/plan/geometry';
import type { Viewport } from '../../../../model/view/viewport';
import type { Brush } from '../../../../ui/drawing/brush';

/** A glowing outline of a constant width on screen. */
export function paintMark(
  brush: Brush,
  object: GardenObject,
  viewport: Viewport,
  colour: string,
  weight = 1,
) {
  const path = new Path2D();
  const toScreen = new DOMMatrix()
    .translate(viewport.x, viewport.y)
    .scale(viewport.scale)
    .translate(object.xCm, object.yCm)
    .rotate(object.rotationDeg);
  path.addPath(new Path2D(outlinePath(object)), toScreen);

  brush.lineJoin = 'round';
  brush.strokeStyle = colour;
  brush.globalAlpha = 0.3;
  brush.lineWidth = 10 * weight;
  brush.stroke(path);
  brush.globalAlpha = 1;
  brush.lineWidth = 2.5 * weight;
  brush.stroke(path);
}
