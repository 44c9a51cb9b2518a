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
import { clipboard, clipOf, cutOf, paste } from './clipboard';

export type EditActions = ReturnType<typeof editActions>;

/** What can be done to the selection. `pointer` says where in the garden the mouse is. */
export function editActions(planner: Planner, commit: Commit, pointer: () => Point | null) {
  const { plan, scene, selection, selectedPatches, dispatch } = planner;
  const objects = selection.map(({ object }) => object);
  const all = scene.map(({ object }) => object);
  const free = unlocked(objects);
  const clip = clipOf(planner);
  const noObjects = objects.length === 0;
  const noClip = noObjects && clip.patches.length === 0;
  const locked = !noObjects && free.length === 0;

  const copy = () => clipboard.put(clip);
  function place(edit: Edit | undefined) {
    if (edit) void commit(edit);
    else showToast({ text: 'Point at a bed, or select one, to paste plants into.' });
  }
  function destroy() {
    if (locked) showToast({ text: `Unlock ${describeObjects(objects)} first.` });
    else
      void commit(noObjects ? deletePatches(selectedPatches, plan.plantings) : deleteObjects(free));
  }
  const stacking = (to: 'front' | 'back') => ({
    keywords: ['stack', 'order'],
    onSelection: true,
    disabled: noObjects,
    run: () => void commit(restackObjects(objects, all, to)),
  });

  return {
    details: {
      name: 'Name, size and more',
      icon: SlidersHorizontal,
      keywords: ['rename', 'properties'],
      disabled: noObjects && selectedPatches.length === 0,
      run: () => dispatch({ type: 'tab', tab: 'details' }),
    },
    duplicate: {
      name: 'Duplicate',
      icon: CopyPlus,
      keys: { key: 'd', control: true },
      onSelection: true,
      disabled: noClip,
      run: () => place(paste(clip, planner, null)),
    },
    copy: {
      name: 'Copy',
      icon: Copy,
      keys: { key: 'c', control: true },
      onSelection: true,
      disabled: noClip,
      run: copy,
    },
    cut: {
      name: 'Cut',
      icon: Scissors,
      keys: { key: 'x', control: true },
      onSelection: true,
      disabled: noClip || free.length < objects.length,
      run() {
        clipboard.put(cutOf(planner));
        destroy();
      },
    },
    paste: {
      name: 'Paste',
      icon: ClipboardPaste,
      keys: { key: 'v', control: true },
      run() {
        const held = clipboard.take();
        if (held) place(paste(held.clip, planner, pointer(), held.turn));
        else showToast({ text: 'Copy something on the plan first.' });
      },
    },
    delete: {
      name: 'Delete the selection',
      icon: Trash2,
      keys: { key: 'Delete' },
      onSelection: true,
      keywords: ['remove'],
      disabled: noObjects && selectedPatches.length === 0,
      run: destroy,
    },
    selectAll: {
      name: 'Select all',
      icon: SquareDashed,
      keys: { key: 'a', control: true },
      run: () => dispatch({ type: 'select', ids: all.map(({ id }) => id) }),
    },
    lock: {
      name: locked ? 'Unlock' : 'Lock',
      icon: locked ? Lock : LockOpen,
      keys: { key: 'l' },
      onSelection: true,
      disabled: noObjects,
      run: () => void commit(lockObjects(objects, !locked)),
    },
    corners: {
      name: 'Edit corners',
      icon: Spline,
      keys: { key: 'e' },
      onSelection: true,
      keywords: ['reshape', 'polygon'],
      disabled: objects.length !== 1 || locked || objects[0]?.shape === 'ellipse',
      run: () => dispatch({ type: 'tool', tool: 'corners' }),
    },
    front: { name: 'Bring to front', icon: BringToFront, keys: { key: ']' }, ...stacking('front') },
    back: { name: 'Send to back', icon: SendToBack, keys: { key: '[' }, ...stacking('back') },
  } satisfies Record<string, Action>;
}
