// The actions on the selection, such as copy, delete and lock. The selection bar, the keyboard and
// the command palette all offer these.
import {
  BringToFront,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Lock,
  LockOpen,
  Scissors,
  SendToBack,
  SlidersHorizontal,
  Spline,
  SquareDashed,
  Trash2,
} from 'lucide-react';
import {
  deleteObjects,
  describeObjects,
  lockObjects,
  restackObjects,
  unlocked,
} from '../../../model/edits/arrange';
import type { Edit } from '../../../model/edits/edit';
import { deletePatches } from '../../../model/edits/patchEdits';
import type { Point } from '../../../model/plan/geometry';
import type { Planner } from '../../../model/view/usePlanner';
import type { Commit } from '../../../model/writes/useCommit';
import { showToast } from '../../../ui/toast';
import type { Action } from '../../commandPalette/actions';
import { clipboard, clipToCopy, clipToCut } from './clipboard';
import { paste } from './paste';

export type EditActions = ReturnType<typeof editActions>;

/** `pointer` says where in the garden the mouse is. */
export function editActions(planner: Planner, commit: Commit, pointer: () => Point | null) {
  const { plan, scene, selection, selectedPatches, dispatch } = planner;
  const objects = selection.map(({ object }) => object);
  const allObjects = scene.map(({ object }) => object);
  const unlockedObjects = unlocked(objects);
  const clip = clipToCopy(planner);
  const noObjects = objects.length === 0;
  const nothingSelected = noObjects && selectedPatches.length === 0;
  const nothingToCopy = noObjects && clip.patches.length === 0;
  const allLocked = !noObjects && unlockedObjects.length === 0;

  const copy = () => clipboard.put(clip);
  function commitPaste(edit: Edit | undefined) {
    if (edit) void commit(edit);
    else showToast({ text: 'Point at a bed, or select one, to paste plants into.' });
  }
  function deleteSelection() {
    if (allLocked) showToast({ text: `Unlock ${describeObjects(objects)} first.` });
    else if (noObjects) void commit(deletePatches(selectedPatches, plan.plantings));
    else void commit(deleteObjects(unlockedObjects));
  }
  const stacking = (to: 'front' | 'back') => ({
    keywords: ['stack', 'order'],
    onSelection: true,
    disabled: noObjects,
    run: () => void commit(restackObjects(objects, allObjects, to)),
  });

  return {
    details: {
      name: 'Name, size and more',
      icon: SlidersHorizontal,
      keywords: ['rename', 'properties'],
      disabled: nothingSelected,
      run: () => dispatch({ type: 'tab', tab: 'details' }),
    },
    duplicate: {
      name: 'Duplicate',
      icon: CopyPlus,
      keys: { key: 'd', control: true },
      onSelection: true,
      disabled: nothingToCopy,
      run: () => commitPaste(paste(clip, planner, null)),
    },
    copy: {
      name: 'Copy',
      icon: Copy,
      keys: { key: 'c', control: true },
      onSelection: true,
      disabled: nothingToCopy,
      run: copy,
    },
    cut: {
      name: 'Cut',
      icon: Scissors,
      keys: { key: 'x', control: true },
      onSelection: true,
      disabled: nothingToCopy || unlockedObjects.length < objects.length,
      run() {
        clipboard.put(clipToCut(planner));
        deleteSelection();
      },
    },
    paste: {
      name: 'Paste',
      icon: ClipboardPaste,
      keys: { key: 'v', control: true },
      run() {
        const held = clipboard.take();
        if (held) commitPaste(paste(held.clip, planner, pointer(), held.timesPasted));
        else showToast({ text: 'Copy something on the plan first.' });
      },
    },
    delete: {
      name: 'Delete the selection',
      icon: Trash2,
      keys: { key: 'Delete' },
      onSelection: true,
      keywords: ['remove'],
      disabled: nothingSelected,
      run: deleteSelection,
    },
    selectAll: {
      name: 'Select all',
      icon: SquareDashed,
      keys: { key: 'a', control: true },
      run: () => dispatch({ type: 'select', ids: allObjects.map(({ id }) => id) }),
    },
    lock: {
      name: allLocked ? 'Unlock' : 'Lock',
      icon: allLocked ? Lock : LockOpen,
      keys: { key: 'l' },
      onSelection: true,
      disabled: noObjects,
      run: () => void commit(lockObjects(objects, !allLocked)),
    },
    corners: {
      name: 'Edit corners',
      icon: Spline,
      keys: { key: 'e' },
      onSelection: true,
      keywords: ['reshape', 'polygon'],
      disabled: objects.length !== 1 || allLocked || objects[0]?.shape === 'ellipse',
      run: () => dispatch({ type: 'tool', tool: 'corners' }),
    },
    front: { name: 'Bring to front', icon: BringToFront, keys: { key: ']' }, ...stacking('front') },
    back: { name: 'Send to back', icon: SendToBack, keys: { key: '[' }, ...stacking('back') },
  } satisfies Record<string, Action>;
}
