import 'konva/lib/Shape';
import { Shape } from 'react-konva/lib/ReactKonvaCore';
import type { Brush } from './paint/brush';

interface Props {
  name: string;
  x?: number;
  y?: number;
  opacity?: number;
  paint: (brush: Brush) => void;
}

/** One Konva node that paints itself with the plain 2D context. */
export function Painted({ paint, ...node }: Props) {
  return <Shape {...node} sceneFunc={(context) => paint(context._context)} />;
}
