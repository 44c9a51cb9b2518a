import { useEffect } from 'react';
import type { Check, Units } from '../../../api/types';
import { cornerHandles, frameHandles } from '../../../model/plan/handles';
import { patchesInBeds } from '../../../model/plan/patches';
import { type Scene, takesPlants } from '../../../model/plan/scene';
import type { View } from '../../../model/view/view';
import type { Viewport } from '../../../model/view/viewport';
import type { Brush } from '../../../ui/drawing/brush';
import { useMediaQuery } from '../../../ui/hooks';
import { Painted } from './Painted';
import { placeLabels, prepareNames, stampLabel } from './paint/labels';
import { paintMark } from './paint/marks';
import { paintSketch } from './paint/overlay';
import type { Palette } from './paint/palette';
import { paintFrame, paintHandles, paintPatchFrame, paintProblems } from './paint/selection';
import { IdleWork } from './tiles/IdleWork';
import { selectedObjects, type ToolFeedback } from './tools/state';

export interface OverlayProps {
  scene: Scene;
  view: View;
  viewport: Viewport;
  shows: ToolFeedback;
  problems: Check[];
  canEdit: boolean;
}

interface Props extends OverlayProps {
  visible: Scene;
  units: Units;
  palette: Palette;
}

/** All that keeps its size at every zoom: outlines, labels, problems, handles and the tool's sketch. */
export function PaintedOverlay(props: Props) {
  const { scene, visible, view, viewport, shows, problems, canEdit, units, palette } = props;
  const coarse = useMediaQuery('(pointer: coarse)');
  const selectedIds = new Set(view.selectedIds);
  const selected = selectedObjects({ scene, view });
  const [first] = selected;

  useEffect(() => {
    const chores = new IdleWork();
    chores.start(prepareNames(scene, palette), 0);
    return () => chores.stop();
  }, [scene, palette]);

  function paint(brush: Brush) {
    const overlay = { brush, viewport, palette };
    for (const object of shows.hovered ?? []) {
      paintMark(brush, object, viewport, palette.selection, 0.35);
    }
    for (const { object } of visible) {
      if (view.highlightedIds.includes(object.id)) {
        paintMark(brush, object, viewport, palette.highlight);
      } else if (selectedIds.has(object.id))
        paintMark(brush, object, viewport, palette.selection, 0.7);
    }
    for (const patch of patchesInBeds(visible, view.selectedPlantingIds))
      paintPatchFrame(overlay, patch);

    const rank = ({ object }: Scene[number]) =>
      selectedIds.has(object.id) ? 2 : Number(takesPlants(object));
    const byRank = visible.toSorted((a, b) => rank(b) - rank(a));
    const labels = placeLabels(brush, byRank, viewport, palette, canEdit ? selectedIds : undefined);
    for (const label of labels) stampLabel(brush, label, palette);
    paintProblems(overlay, problems);

    if (canEdit && first && view.tool === 'corners' && !shows.outline) {
      paintHandles(overlay, cornerHandles(first, viewport.scale), coarse);
    } else if (canEdit && first && view.tool === 'select' && !shows.edit) {
      const handles = frameHandles(selected, viewport.scale);
      paintFrame(overlay, selected, handles);
      paintHandles(overlay, handles, coarse);
    }
    paintSketch(overlay, shows, units);
  }

  return <Painted name="overlay" paint={paint} />;
}
