import { Layer } from 'konva/lib/Layer';
import { Shape } from 'konva/lib/Shape';
import { Stage as KonvaStage } from 'konva/lib/Stage';
import { createContext, type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../../../model/plan/geometry';
import type { Viewport } from '../../../model/view/viewport';

function makeNodes(container: HTMLDivElement) {
  const shape = () => new Shape();
  // From the bottom up.
  const inCentimetres = { lawn: shape(), backdrop: shape(), objects: shape(), wash: shape() };
  const overlay = shape();
  const plan = new Layer({ listening: false }).add(...Object.values(inCentimetres));
  const marks = new Layer({ listening: false }).add(overlay);
  const stage = new KonvaStage({ container, listening: false }).add(plan, marks);
  return { stage, plan, shapes: { ...inCentimetres, overlay } };
}

type Nodes = ReturnType<typeof makeNodes>;
type Shapes = Nodes['shapes'];
export type ShapeName = keyof Shapes;

const ShapesContext = createContext<Shapes | null>(null);

export function useShape(name: ShapeName): Shape {
  const shapes = use(ShapesContext);
  if (!shapes) throw new Error(`The ${name} is outside the stage`);
  return shapes[name];
}

interface Props {
  size: Size;
  viewport: Viewport;
  children: ReactNode;
}

/** Konva's stage. Its few nodes are fixed, so that it needs no second React renderer to manage them. */
export function Stage({ size: { width, height }, viewport: { x, y, scale }, children }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [nodes, setNodes] = useState<Nodes>();

  useLayoutEffect(() => {
    if (!container.current) return;
    const made = makeNodes(container.current);
    setNodes(made);
    return () => void made.stage.destroy();
  }, []);

  useLayoutEffect(() => {
    nodes?.plan.setAttrs({ x, y, scaleX: scale, scaleY: scale });
  }, [nodes, x, y, scale]);

  useLayoutEffect(() => {
    nodes?.stage.size({ width, height });
  }, [nodes, width, height]);

  return (
    <>
      <div ref={container} />
      {nodes && <ShapesContext value={nodes.shapes}>{children}</ShapesContext>}
    </>
  );
}
