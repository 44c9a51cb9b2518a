import { memo } from 'react';
import { Layer, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Plot } from '../../api/types';
import { type Scene, takesPlants } from '../planner/scene';
import type { View } from '../planner/view';
import { bounds, grown, overlaps, type Size } from './geometry';
import { ObjectNode } from './ObjectNode';
import { Painted } from './Painted';
import type { Brush } from './paint/brush';
import { paintLabels } from './paint/labels';
import { paintLawn } from './paint/lawn';
import { paintMark } from './paint/marks';
import type { Palette } from './paint/palette';
import { usePalette } from './usePalette';
import { toScreen, type Viewport } from './viewport';

interface Props {
  garden: Plot;
  scene: Scene;
  view: View;
  viewport: Viewport;
  size: Size;
}

const Lawn = memo(function Lawn({ garden, palette }: { garden: Plot; palette: Palette }) {
  return <Painted name="lawn" paint={(brush) => paintLawn(brush, garden, palette)} />;
});

/** Draws and nothing else: the plan in centimetres, and above it marks and labels in pixels. */
export function PlanStage({ garden, scene, view, viewport, size }: Props) {
  const palette = usePalette();
  const { selectedIds, highlightedIds, preview } = view;
  const screen = grown({ x: 0, y: 0, ...size }, 60);
  const visible = scene.filter(({ object }) =>
    overlaps(screen, toScreen(viewport, bounds(object))),
  );

  function paintOverlay(brush: Brush) {
    for (const { object } of visible) {
      if (highlightedIds.includes(object.id)) paintMark(brush, object, viewport, palette.highlight);
      else if (selectedIds.includes(object.id))
        paintMark(brush, object, viewport, palette.selection);
    }
    const rank = ({ object }: Scene[number]) =>
      selectedIds.includes(object.id) ? 2 : Number(takesPlants(object));
    paintLabels(
      brush,
      visible.toSorted((a, b) => rank(b) - rank(a)),
      viewport,
      palette,
    );
  }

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
        {visible.map((placed) => (
          <ObjectNode
            key={placed.object.id}
            {...placed}
            preview={preview?.planting.objectId === placed.object.id ? preview : null}
            palette={palette}
          />
        ))}
      </Layer>
      <Layer listening={false}>
        <Painted name="overlay" paint={paintOverlay} />
      </Layer>
    </Stage>
  );
}
