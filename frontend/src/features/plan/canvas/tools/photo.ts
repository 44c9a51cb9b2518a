// The tool that drags the background photo.
import { planBackdrop, setBackdrop } from '../../../../model/edits/backdrop';
import { anchorOf, minus, plus, toAnchor } from '../../../../model/plan/geometry';
import { dragging, pressing } from './gestures';
import type { ToolState } from './state';

export const movePhotoTool: ToolState = {
  cursor: 'move',
  down(start, { plan }) {
    const backdrop = planBackdrop(plan);
    if (!backdrop) return null;
    const moving = dragging('move', ({ at }) => {
      const centre = toAnchor(plus(anchorOf(backdrop), minus(at, start.at)));
      return { edit: setBackdrop({ ...backdrop, ...centre }, 'Moved the background photo') };
    });
    return pressing(start, { click: () => null, drag: () => moving });
  },
};
