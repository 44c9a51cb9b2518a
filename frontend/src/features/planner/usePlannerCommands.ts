import { CalendarDays, Redo2, Undo2 } from 'lucide-react';
import { shortcutText } from '../../ui/shortcuts';
import { type Command, useCommands } from '../commands/registry';
import { useReverter } from '../history/Reverter';
import { usePlanner } from './context';
import { TABS } from './Panel';
import type { Tab } from './view';

export function usePlannerCommands(tabs: Tab[]) {
  const { plan, canEdit, dispatch } = usePlanner();
  const { revert } = useReverter();

  const editing: Command[] = [
    {
      name: 'Undo last edit',
      icon: Undo2,
      shortcut: shortcutText({ key: 'z' }),
      run: () => revert('undo'),
    },
    {
      name: 'Redo last edit',
      icon: Redo2,
      shortcut: shortcutText({ key: 'z', shift: true }),
      run: () => revert('redo'),
    },
  ];

  useCommands([
    ...tabs.map((tab) => ({
      name: `Open ${TABS[tab].label}`,
      icon: TABS[tab].icon,
      run: () => dispatch({ type: 'tab', tab }),
    })),
    {
      name: 'Go to today',
      icon: CalendarDays,
      keywords: ['date'],
      run: () => dispatch({ type: 'date', date: plan.today }),
    },
    ...(canEdit ? editing : []),
  ]);
}
