// The goal loop's place on each of a garden's pages: its strip, its panel and its commands.
import './goalLoop.css';
import { useQuery } from '@tanstack/react-query';
import { Repeat, Square } from 'lucide-react';
import { errorMessage, hasCode } from '../../../api/errors';
import { goalLoopQuery } from '../../../api/goalLoop';
import { useGarden } from '../../../model/garden/useGarden';
import { lazyDialog, lazyView } from '../../../ui/lazyParts';
import { Notice } from '../../../ui/Notice';
import { shortcutText, useDialogShortcut } from '../../../ui/shortcuts';
import { usePaletteEntries } from '../../commandPalette/registry';
import { useLoopControl } from './useLoopControl';

const LoopStrip = lazyView(async () => (await import('./LoopStrip')).LoopStrip);
const LoopPanel = lazyDialog(async () => (await import('./LoopPanel')).LoopPanel);

const SHORTCUT = { key: 'y', shift: true };

export function GoalLoopDock() {
  const { data: loop, error } = useQuery(goalLoopQuery(useGarden().garden.id));
  const [open, setOpen] = useDialogShortcut(SHORTCUT);
  const control = useLoopControl();
  const shortcut = shortcutText(SHORTCUT);

  usePaletteEntries([
    {
      name: 'Goal Loop',
      icon: Repeat,
      keywords: ['pause', 'resume'],
      shortcut,
      run: () => setOpen(true),
    },
    {
      name: 'Stop Goal Loop',
      icon: Square,
      keywords: ['cancel'],
      disabled: !loop || loop.state === 'ended',
      run: () => control.mutate('stop'),
    },
  ]);

  const isUnreadable = hasCode(error, 'goal_loop_unreadable');
  return (
    <>
      {isUnreadable && (
        <div role="alert" className="loop-unreadable">
          <Notice tone="error">{errorMessage(error)}</Notice>
        </div>
      )}
      {loop && !isUnreadable && (
        <LoopStrip
          loop={loop}
          hint={`Show the goal loop (${shortcut})`}
          onOpen={() => setOpen(true)}
        />
      )}
      {open && <LoopPanel onClose={() => setOpen(false)} />}
    </>
  );
}
