// The actions that line up the selected objects, or space them evenly.
import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalSpaceBetween,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalSpaceBetween,
} from 'lucide-react';
import type { GardenObject } from '../../../api/types';
import { alignObjects, distributeObjects, unlocked } from '../../../model/edits/arrange';
import type { Commit } from '../../../model/writes/useCommit';
import type { Action } from '../../commandPalette/actions';

/** `share` is where on each object the line falls: 0 at its west or north edge, and 1 at the other. */
const ALIGNMENTS = [
  { name: 'Align west edges', icon: AlignStartVertical, axis: 'x', share: 0 },
  { name: 'Align in a column', icon: AlignCenterVertical, axis: 'x', share: 0.5 },
  { name: 'Align east edges', icon: AlignEndVertical, axis: 'x', share: 1 },
  { name: 'Align north edges', icon: AlignStartHorizontal, axis: 'y', share: 0 },
  { name: 'Align in a row', icon: AlignCenterHorizontal, axis: 'y', share: 0.5 },
  { name: 'Align south edges', icon: AlignEndHorizontal, axis: 'y', share: 1 },
] as const;

const SPACINGS = [
  { name: 'Space evenly west to east', icon: AlignHorizontalSpaceBetween, axis: 'x' },
  { name: 'Space evenly north to south', icon: AlignVerticalSpaceBetween, axis: 'y' },
] as const;

export function alignActions(objects: GardenObject[], commit: Commit): Action[] {
  const movable = unlocked(objects);
  return [
    ...ALIGNMENTS.map(({ name, icon, axis, share }) => ({
      name,
      icon,
      disabled: objects.length < 2 || movable.length === 0,
      run: () => void commit(alignObjects(objects, axis, share)),
    })),
    ...SPACINGS.map(({ name, icon, axis }) => ({
      name,
      icon,
      keywords: ['distribute'],
      disabled: movable.length < 3,
      run: () => void commit(distributeObjects(movable, axis)),
    })),
  ];
}
