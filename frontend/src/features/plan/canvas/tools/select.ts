import { unlocked } from '../../../../model/edits/arrange';
import { bearing, boxContains, rotate } from '../../../../model/plan/geometry';
import { frameHandleAt, type Handle, selectionFrame } from '../../../../model/plan/handles';
import { objectAt, plantAt } from '../../../../model/plan/hit';
import { patchesInBeds } from '../../../../model/plan/patches';
import { toggleId } from '../../../../model/view/view';
import { pressing } from './gestures';
import { marquee } from './marquee';
import { moving, movingPatches } from './moving';
import { panning } from './panning';
import { resizing } from './resizing';
import {
  type Editor,
  type Pointer,
  pointerReachCm,
  type State,
  selectedIn,
  selectedObjects,
} from './state';
import { turning } from './turning';

const adds = ({ shift }: Pointer, { view }: Editor) => shift || view.tool === 'several';

/** What a pointer is over. Plants count only once their bed, or another patch, is selected. */
function survey(pointer: Pointer, editor: Editor) {
  const { scene, view, viewport, canEdit } = editor;
  const reach = pointerReachCm(pointer, editor);
  const selected = selectedObjects(editor);
  const placed = objectAt(scene, pointer.at, reach / 2);
  const opened = selected.length === 1 && !adds(pointer, editor) ? selectedIn(editor) : [];
  const beds = patchesInBeds(scene, view.selectedPlantingIds).map(({ object }) => object);
  const searched = scene.filter(
    (each) =>
      opened.includes(each) ||
      beds.includes(each.object) ||
      (beds.length > 0 && each === placed && adds(pointer, editor)),
  );
  const handles = canEdit && view.tool === 'select';
  return {
    object: placed?.object,
    plant: plantAt(searched, pointer.at),
    handle: handles ? frameHandleAt(selected, pointer.at, viewport.scale, reach) : undefined,
  };
}

type Found = ReturnType<typeof survey>;

function click(pointer: Pointer, { object, plant }: Found, editor: Editor): null {
  const { view, dispatch, canEdit } = editor;
  const chosen = (ids: number[], id: number) => (adds(pointer, editor) ? toggleId(ids, id) : [id]);
  if (plant) {
    const plantingIds = chosen(view.selectedPlantingIds, plant.planting.id);
    dispatch({ type: 'select', ids: [], plantingIds });
  } else if (object) {
    dispatch({ type: 'select', ids: chosen(view.selectedIds, object.id) });
    const reshapes = pointer.double && !adds(pointer, editor) && object.shape === 'polygon';
    if (reshapes && canEdit && !object.locked) dispatch({ type: 'tool', tool: 'corners' });
  } else if (!pointer.shift) {
    dispatch({ type: 'select', ids: [] });
  }
  // Selecting alone leaves the assistant open. On a phone, the sheet would rise over the plan.
  const opens = pointer.double && !pointer.touch && !adds(pointer, editor);
  if (opens && object) dispatch({ type: 'tab', tab: 'details' });
  return null;
}

function drag(start: Pointer, { object, plant, handle }: Found, editor: Editor): State {
  const { view, viewport, canEdit, dispatch } = editor;
  if (!canEdit) return panning(start, viewport);
  if (handle?.kind === 'turn') return turning(start, editor);
  if (handle?.kind === 'resize') return resizing(start, handle.side, editor);
  if (plant && view.selectedPlantingIds.includes(plant.planting.id)) {
    return movingPatches(start, editor);
  }
  const free = unlocked(selectedObjects(editor));
  // Several objects can also be taken by the lawn between them.
  const between =
    free.length > 1 && view.tool === 'select' && boxContains(selectionFrame(free).box, start.at);
  if (object ? free.includes(object) : between) {
    return moving(
      start,
      selectedIn(editor).filter((each) => free.includes(each.object)),
      editor,
    );
  }
  if (view.tool === 'several') return marquee(start, editor, true);
  // A finger pans over anything but the selection, or a full screen of beds couldn't be scrolled.
  if (start.touch) return panning(start, viewport);
  if (!object || object.locked || start.shift) return marquee(start, editor, Boolean(start.shift));
  dispatch({ type: 'select', ids: [object.id] });
  return moving(
    start,
    editor.scene.filter((placed) => placed.object === object),
    editor,
  );
}

function cursorOver(handle: Handle, editor: Editor): string {
  if (handle.kind !== 'resize') return 'grab';
  const pointing = rotate(handle.side, selectionFrame(selectedObjects(editor)).rotationDeg);
  const eighth = Math.round(bearing({ x: 0, y: 0 }, pointing) / 45);
  return `${['ew', 'nwse', 'ns', 'nesw'][(eighth + 8) % 4]}-resize`;
}

export const selectTool: State = {
  down(pointer, editor) {
    const found = survey(pointer, editor);
    return pressing(pointer, {
      click: (now) => (found.handle && !pointer.touch ? null : click(pointer, found, now)),
      drag: (now) => drag(pointer, found, now),
    });
  },
  move(pointer, editor) {
    const { object, handle } = survey(pointer, editor);
    if (handle) return { ...selectTool, cursor: cursorOver(handle, editor) };
    if (!object) return editor.canEdit ? null : { ...selectTool, cursor: 'grab' };
    const cursor = editor.canEdit && !object.locked ? 'move' : 'pointer';
    return { ...selectTool, cursor, feedback: { hovered: [object] } };
  },
};
