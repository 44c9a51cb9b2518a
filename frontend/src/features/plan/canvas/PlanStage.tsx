// Puts the plan's paintings on the stage, from the lawn up to the labels. It handles no input.
import { memo, type ReactNode } from 'react';
import type { Backdrop, Plot } from '../../../api/types';
import { cachedBounds, growBox, overlaps, type Size } from '../../../model/plan/geometry';
import { toScreen } from '../../../model/view/viewport';
import { Painted } from './Painted';
import { PaintedBackdrop } from './PaintedBackdrop';
import { PaintedObjects } from './PaintedObjects';
import { type OverlayProps, PaintedOverlay } from './PaintedOverlay';
import { paintLawn } from './paint/lawn';
import type { Palette } from './paint/palette';
import { usePalette } from './paint/usePalette';
import { Stage } from './Stage';

interface Props extends OverlayProps {
  garden: Plot;
  backdrop: Backdrop | null;
  size: Size;
  /** Drawn over the objects, in centimetres. */
  wash?: ReactNode;
  /** Drawn under the labels, in screen pixels. */
  marks?: ReactNode;
}

const Lawn = memo(function Lawn({ garden, palette }: { garden: Plot; palette: Palette }) {
  return <Painted name="lawn" paint={(brush) => paintLawn(brush, garden, palette)} />;
});

export function PlanStage({ garden, backdrop, size, wash, marks, ...overlay }: Props) {
  const { scene, view, viewport } = overlay;
  const palette = usePalette();
  // With a margin, since an object just off screen may have its label on it.
  const screen = growBox({ x: 0, y: 0, ...size }, 60);
  const visible = scene.filter(({ object }) =>
    overlaps(screen, toScreen(viewport, cachedBounds(object))),
  );

  return (
    <Stage size={size} viewport={viewport}>
      <Lawn garden={garden} palette={palette} />
      {backdrop && <PaintedBackdrop backdrop={backdrop} />}
      <PaintedObjects scene={scene} preview={view.preview} palette={palette} />
      {wash}
      {marks}
      <PaintedOverlay {...overlay} visible={visible} units={garden.units} palette={palette} />
    </Stage>
  );
}
