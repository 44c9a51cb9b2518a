import { useLayoutEffect } from 'react';
import type { Brush } from '../../../ui/drawing/brush';
import { type ShapeName, useShape } from './Stage';

interface Props {
  name: ShapeName;
  paint: (brush: Brush) => void;
}

/** Paints one of the stage's nodes with the plain 2D context, for as long as it is mounted. */
export function Painted({ name, paint }: Props) {
  const shape = useShape(name);
  useLayoutEffect(() => {
    shape.sceneFunc((context) => paint(context._context));
    return () => void shape.sceneFunc(undefined);
  }, [shape, paint]);
  return null;
}
