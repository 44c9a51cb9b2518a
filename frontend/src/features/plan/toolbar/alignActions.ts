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

const ALIGNMENTS = [
  ['Align west edges', AlignStartVertical, 'x', 0],
  ['Align in a column', AlignCenterVertical, 'x', 0.5],
  ['Align east edges', AlignEndVertical, 'x', 1],
  ['Align north edges', AlignStartHorizontal, 'y', 0],
  ['Align in a row', AlignCenterHorizontal, 'y', 0.5],
  ['Align south edges', AlignEndHorizontal, 'y', 1],
] as const;

const SPACINGS = [
  ['Space evenly west to east', AlignHorizontalSpaceBetween, 'x'],
  ['Space evenly north to south', AlignVerticalSpaceBetween, 'y'],
] as const;

export function alignActions(objects: GardenObject[], commit: Commit): Action[] {
  const free = unlocked(objects);
  return [
    ...ALIGNMENTS.map(([name, icon, axis, share]) => ({
      name,
      icon,
      disabled: objects.length < 2 || free.length === 0,
      run: () => void commit(alignObjects(objects, axis, share)),
    })),
    ...SPACINGS.map(([name, icon, axis]) => ({
      name,
      icon,
      keywords: ['distribute'],
      disabled: free.length < 3,
      run: () => void commit(distributeObjects(free, axis)),
    })),
  ];
}
