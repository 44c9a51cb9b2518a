// Lets a painter skip what is off screen.
import type { Box } from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';

/** The part of the brush's current frame that is on screen. */
export function visibleBox(brush: Brush): Box {
  // By hand: this runs for each planting, and DOMMatrix's own methods are slow.
  const { a, b, c, d, e, f } = brush.getTransform();
  const { width: across, height: down } = brush.canvas;
  const area = a * d - b * c;
  const width = (Math.abs(d) * across + Math.abs(c) * down) / Math.abs(area);
  const height = (Math.abs(b) * across + Math.abs(a) * down) / Math.abs(area);
  // The middle of the canvas, taken back through the transform.
  const dx = across / 2 - e;
  const dy = down / 2 - f;
  const x = (d * dx - c * dy) / area;
  const y = (a * dy - b * dx) / area;
  return { x: x - width / 2, y: y - height / 2, width, height };
}
