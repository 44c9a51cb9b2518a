import { memo, type ReactNode, useMemo } from 'react';
import { Layer, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Backdrop, Plot } from '../../api/types';
import { useDebounced } from '../../ui/hooks';
import { BackdropNode } from './BackdropNode';
import { bounds, grown, overlaps, type Size } from './geometry';
import { ObjectNode } from './ObjectNode';
import { OverlayNode, type OverlayProps } from './OverlayNode';
import { Painted } from './Painted';
import { paintLawn } from './paint/lawn';
import type { Palette } from './paint/palette';
import { usePalette } from './usePalette';
import { toScreen } from './viewport';

interface Props extends OverlayProps {
  garden: Plot;
  backdrop: Backdrop | null;
  size: Size;
  /** Drawn over the objects, in centimetres. */
  wash?: ReactNode;
}

/** With more plants than this, beds are painted once and kept as bitmaps. */
const BUSY_PLANTS = 3000;

const Lawn = memo(function Lawn({ garden, palette }: { garden: Plot; palette: Palette }) {
  return <Painted name="lawn" paint={(brush) => paintLawn(brush, garden, palette)} />;
});

/** Draws and nothing else: the plan in centimetres, and above it marks and labels in pixels. */
export function PlanStage({ garden, backdrop, size, wash, ...overlay }: Props) {
  const { scene, view, viewport } = overlay;
  const { preview } = view;
  const palette = usePalette();
  const boxed = useMemo(
    () => scene.map((placed) => ({ placed, box: bounds(placed.object) })),
    [scene],
  );
  const plants = useMemo(
    () => scene.flatMap(({ patches }) => patches).reduce((sum, p) => sum + p.planting.count, 0),
    [scene],
  );
  const screen = grown({ x: 0, y: 0, ...size }, 60);
  const visible = boxed
    .filter(({ box }) => overlaps(screen, toScreen(viewport, box)))
    .map(({ placed }) => placed);
  // In steps of √2, so that a small zoom reuses the bitmaps.
  const bitmapScale =
    plants > BUSY_PLANTS ? 2 ** (Math.ceil(Math.log2(viewport.scale) * 2) / 2) : undefined;
  const zooming =
    useDebounced(bitmapScale && viewport.scale, 150) !== (bitmapScale && viewport.scale);

  return (
    <Stage {...size} listening={false}>
      <Layer
        x={viewport.x}
        y={viewport.y}
        scaleX={viewport.scale}
        scaleY={viewport.scale}
        listening={false}
      >
        <Lawn garden={garden} palette={palette} />
        {backdrop && <BackdropNode backdrop={backdrop} />}
        {visible.map((placed) => (
          <ObjectNode
            key={placed.object.id}
            {...placed}
            preview={preview?.planting.objectId === placed.object.id ? preview : null}
            palette={palette}
            bitmapScale={bitmapScale}
            zooming={zooming}
          />
        ))}
        {wash}
      </Layer>
      <Layer listening={false}>
        <OverlayNode {...overlay} visible={visible} units={garden.units} palette={palette} />
      </Layer>
    </Stage>
  );
}
