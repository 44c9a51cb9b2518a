// The plan's two canvases. The lower has the garden, in centimetres. The upper has marks and labels,
// in screen pixels, so that a hover or a selection doesn't paint the garden again.
import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';
import type { Size } from '../../../model/plan/geometry';
import type { Viewport } from '../../../model/view/viewport';
import { CanvasLayer, type PaintingName } from './CanvasLayer';

interface Layers {
  garden: CanvasLayer;
  overlay: CanvasLayer;
}

const LayersContext = createContext<Layers | null>(null);

/** The layer that the named painting goes on. */
export function useCanvasLayer(name: PaintingName): CanvasLayer {
  const layers = use(LayersContext);
  if (!layers) throw new Error(`The ${name} is outside the stage`);
  return name === 'overlay' || name === 'marks' ? layers.overlay : layers.garden;
}

interface Props {
  size: Size;
  viewport: Viewport;
  /** Components that render `Painted`. */
  children: ReactNode;
}

export function Stage({ size: { width, height }, viewport: { x, y, scale }, children }: Props) {
  const [layers] = useState(() => ({ garden: new CanvasLayer(), overlay: new CanvasLayer() }));

  useLayoutEffect(() => {
    layers.garden.setViewport({ x, y, scale });
  }, [layers, x, y, scale]);

  useLayoutEffect(() => {
    layers.garden.resize({ width, height });
    layers.overlay.resize({ width, height });
  }, [layers, width, height]);

  return (
    <>
      <canvas ref={layers.garden.attach} style={{ width, height }} />
      <canvas ref={layers.overlay.attach} style={{ width, height }} />
      <LayersContext value={layers}>{children}</LayersContext>
    </>
  );
}
