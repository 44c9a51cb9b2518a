// Lets a component paint on the plan's canvas for as long as it is mounted.
import { useLayoutEffect } from 'react';
import type { Painter, PaintingName } from './CanvasLayer';
import { useCanvasLayer } from './Stage';

interface Props {
  name: PaintingName;
  /** Each new function has the canvas painted again. */
  paint: Painter;
}

export function Painted({ name, paint }: Props) {
  const layer = useCanvasLayer(name);
  useLayoutEffect(() => {
    layer.setPainter(name, paint);
    return () => layer.removePainter(name);
  }, [layer, name, paint]);
  return null;
}
