// Paints every object with its plants: directly, or from tiles when the plan is busy.
import { memo, useEffect, useMemo, useState } from 'react';
import type { Scene } from '../../../model/plan/scene';
import { countPlants } from '../../../model/plan/scene';
import type { View } from '../../../model/view/view';
import { Painted } from './Painted';
import { type Figure, sceneFigures } from './paint/figures';
import { paintFigures } from './paint/paintFigures';
import type { Palette } from './paint/palette';
import { useCanvasLayer } from './Stage';
import { TiledPicture } from './tiles/TiledPicture';

interface Props {
  scene: Scene;
  preview: View['preview'];
  palette: Palette;
}

/** With more plants than this, the objects are painted once and kept as tiles. */
const BUSY_PLANTS = 3000;

export const PaintedObjects = memo(function PaintedObjects({ scene, preview, palette }: Props) {
  const figures = useMemo(() => sceneFigures(scene, preview), [scene, preview]);
  if (countPlants(scene) > BUSY_PLANTS) return <TiledObjects figures={figures} palette={palette} />;
  return <Painted name="objects" paint={(brush) => paintFigures(brush, figures, palette)} />;
});

function TiledObjects({ figures, palette }: { figures: Figure[]; palette: Palette }) {
  const layer = useCanvasLayer('objects');
  const [picture] = useState(() => new TiledPicture(() => layer.requestRepaint()));
  useEffect(() => () => picture.release(), [picture]);
  return <Painted name="objects" paint={(brush) => picture.draw(brush, figures, palette)} />;
}
