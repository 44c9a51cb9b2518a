// The drag that selects every object inside a rectangle.
import { bounds, boxAround, boxContains, farCorner } from '../../../../model/plan/geometry';
import { dragging } from './gestures';
import type { Editor, Pointer, ToolState } from './state';

/** Takes only what is wholly inside, so that the path or ground beneath doesn't come along. */
export function marquee(
  start: Pointer,
  { scene, view }: Editor,
  addsToSelection: boolean,
): ToolState {
  const objects = scene.map(({ object }) => ({ object, box: bounds(object) }));
  return dragging(
    'crosshair',
    ({ at }) => {
      const area = boxAround([start.at, at]);
      const inside = objects.filter(
        ({ box }) => boxContains(area, box) && boxContains(area, farCorner(box)),
      );
      return { marquee: area, hovered: inside.map(({ object }) => object) };
    },
    ({ hovered = [] }, { dispatch }) => {
      const ids = new Set(addsToSelection ? view.selectedIds : []);
      for (const { id } of hovered) ids.add(id);
      dispatch({ type: 'select', ids: [...ids] });
      return null;
    },
  );
}
