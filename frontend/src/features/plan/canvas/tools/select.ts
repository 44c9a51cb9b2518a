// The Select tool. It finds what a press is on, and then selects it or starts the drag that suits
// it.

import type { GardenObject } from '../../../../api/types';
import { unlocked } from '../../../../model/edits/arrange';
import { bearing, boxContains, rotate } from '../../../../model/plan/geometry';
import { frameHandleAt, type Handle, selectionFrame } from '../../../../model/plan/handles';
import { type HitPlant, objectAt, plantAt } from '../../../../model/plan/hit';
import { patchesInBeds } from '../../../../model/plan/patches';
import type { PlacedObject, Scene } from '../../../../model/plan/scene';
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
  selectedInScene,
  selectedObjects,
  type ToolState,
} from './state';
import { turning } from './turning';

const addsToSelection = ({ shift }: Pointer, { view }: Editor) => shift || view.tool === 'several';

/** What a pointer is over. */
interface Found {
  object: GardenObject | undefined;
  plant: HitPlant | undefined;
  handle: Handle | undefined;
}

/** Plants can be picked only once their bed, or another patch, is selected. */
function bedsOpenForPicking(pointer: Pointer, editor: Editor, underPointer?: PlacedObject): Scene {
  const adds = addsToSelection(pointer, editor);
  const selected = selectedInScene(editor);
  const onlySelected = selected.length === 1 && !adds ? selected[0] : undefined;
  const selectedPatches = patchesInBeds(editor.scene, editor.view.selectedPlantingIds);

  return editor.scene.filter((placed) => {
    if (placed === onlySelected) return true;
    if (selectedPatches.some(({ object }) => object === placed.object)) return true;
    // A patch of any other bed can be added to those already selected.
    return adds && selectedPatches.length > 0 && placed === underPointer;
  });
}

function findUnder(pointer: Pointer, editor: Editor): Found {
  const { scene, view, viewport, canEdit } = editor;
  const reach = pointerReachCm(pointer, editor);
  const placed = objectAt(scene, pointer.at, reach / 2);
  const hasHandles = canEdit && view.tool === 'select';
  return {
    object: placed?.object,
    plant: plantAt(bedsOpenForPicking(pointer, editor, placed), pointer.at),
    handle: hasHandles
      ? frameHandleAt(selectedObjects(editor), pointer.at, viewport.scale, reach)
      : undefined,
  };
}

function click(pointer: Pointer, { object, plant }: Found, editor: Editor): null {
  const { view, dispatch, canEdit } = editor;
  const chosen = (ids: number[], id: number) =>
    addsToSelection(pointer, editor) ? toggleId(ids, id) : [id];
  if (plant) {
    const plantingIds = chosen(view.selectedPlantingIds, plant.planting.id);
    dispatch({ type: 'select', ids: [], plantingIds });
  } else if (object) {
    dispatch({ type: 'select', ids: chosen(view.selectedIds, object.id) });
    const reshapes =
      pointer.double && !addsToSelection(pointer, editor) && object.shape === 'polygon';
    if (reshapes && canEdit && !object.locked) dispatch({ type: 'tool', tool: 'corners' });
  } else if (!pointer.shift) {
    dispatch({ type: 'select', ids: [] });
  }
  // A double click opens Details, even over the assistant. A double tap doesn't, since on a phone
  // the sheet would rise over the plan.
  const opens = pointer.double && !pointer.touch && !addsToSelection(pointer, editor);
  if (opens && object) dispatch({ type: 'tab', tab: 'details' });
  return null;
}

function drag(start: Pointer, { object, plant, handle }: Found, editor: Editor): ToolState {
  const { view, viewport, canEdit, dispatch } = editor;
  if (!canEdit) return panning(start, viewport);
  if (handle?.kind === 'turn') return turning(start, editor);
  if (handle?.kind === 'resize') return resizing(start, handle.side, editor);
  if (plant && view.selectedPlantingIds.includes(plant.planting.id)) {
    return movingPatches(start, editor);
  }
  const movable = unlocked(selectedObjects(editor));
  // Several objects can also be dragged by the lawn between them.
  const isBetweenThem =
    movable.length > 1 &&
    view.tool === 'select' &&
    boxContains(selectionFrame(movable).box, start.at);
  const dragsSelection = object ? movable.includes(object) : isBetweenThem;
  if (dragsSelection) {
    const placed = selectedInScene(editor).filter((each) => movable.includes(each.object));
    return moving(start, placed, editor);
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

/** For a handle that points east, south-east, south and south-west, or the opposite way. */
const RESIZE_CURSORS = ['ew', 'nwse', 'ns', 'nesw'];

function cursorOver(handle: Handle, editor: Editor): string {
  if (handle.kind !== 'resize') return 'grab';
  const pointing = rotate(handle.side, selectionFrame(selectedObjects(editor)).rotationDeg);
  const eighth = Math.round(bearing({ x: 0, y: 0 }, pointing) / 45);
  return `${RESIZE_CURSORS[(eighth + 8) % 4]}-resize`;
}

export const selectTool: ToolState = {
  down(pointer, editor) {
    const found = findUnder(pointer, editor);
    return pressing(pointer, {
      click: (now) => (found.handle && !pointer.touch ? null : click(pointer, found, now)),
      drag: (now) => drag(pointer, found, now),
    });
  },
  move(pointer, editor) {
    const { object, handle } = findUnder(pointer, editor);
    if (handle) return { ...selectTool, cursor: cursorOver(handle, editor) };
    if (!object) return editor.canEdit ? null : { ...selectTool, cursor: 'grab' };
    const cursor = editor.canEdit && !object.locked ? 'move' : 'pointer';
    return { ...selectTool, cursor, feedback: { hovered: [object] } };
  },
};
