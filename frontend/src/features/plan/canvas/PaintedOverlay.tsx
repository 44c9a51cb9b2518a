// Paints all that keeps its size at every zoom: outlines, labels, problems, handles and the
// feedback of the tool in use.
import { useEffect } from 'react';
import type { Check, Units } from '../../../api/types';
import { cornerHandles, frameHandles } from '../../../model/plan/handles';
import { patchesInBeds } from '../../../model/plan/patches';
import { type PlacedObject, type Scene, takesPlants } from '../../../model/plan/scene';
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
  feedback: ToolFeedback;
  problems: Check[];
  canEdit: boolean;
}

interface Props extends OverlayProps {
  /** The part of the scene that is on screen. */
  visible: Scene;
  units: Units;
  palette: Palette;
}

export function PaintedOverlay(props: Props) {
  const { scene, visible, view, viewport, feedback, problems, canEdit, units, palette } = props;
  const byTouch = useMediaQuery('(pointer: coarse)');
  const selectedIds = new Set(view.selectedIds);
  const selected = selectedObjects({ scene, view });
  const [firstSelected] = selected;

  useEffect(() => {
    const idleWork = new IdleWork();
    idleWork.start(prepareNames(scene, palette), 0);
    return () => idleWork.stop();
  }, [scene, palette]);

  /** Where two labels collide, the one of higher rank stays. */
  function labelRank({ object }: PlacedObject) {
    if (selectedIds.has(object.id)) return 2;
    return takesPlants(object) ? 1 : 0;
  }

  function paint(brush: Brush) {
    const overlay = { brush, viewport, palette };
    for (const object of feedback.hovered ?? []) {
      paintMark(brush, object, viewport, palette.selection, 0.35);
    }
    for (const { object } of visible) {
      if (view.highlightedIds.includes(object.id)) {
        paintMark(brush, object, viewport, palette.highlight);
      } else if (selectedIds.has(object.id)) {
        paintMark(brush, object, viewport, palette.selection, 0.7);
      }
    }
    for (const patch of patchesInBeds(visible, view.selectedPlantingIds)) {
      paintPatchFrame(overlay, patch);
    }

    const byRank = visible.toSorted((a, b) => labelRank(b) - labelRank(a));
    const labels = placeLabels(brush, byRank, viewport, palette, canEdit ? selectedIds : undefined);
    for (const label of labels) stampLabel(brush, label, palette);
    paintProblems(overlay, problems);

    if (canEdit && firstSelected && view.tool === 'corners' && !feedback.outline) {
      paintHandles(overlay, cornerHandles(firstSelected, viewport.scale), byTouch);
    } else if (canEdit && firstSelected && view.tool === 'select' && !feedback.edit) {
      const handles = frameHandles(selected, viewport.scale);
      paintFrame(overlay, selected, handles);
      paintHandles(overlay, handles, byTouch);
    }
    paintSketch(overlay, feedback, units);
  }

  return <Painted name="overlay" paint={paint} />;
}
