import { CalendarDays } from 'lucide-react';
import { useCommands } from '../commands/registry';
import { usePlanner } from './context';
import { TABS } from './Panel';
import type { Tab } from './view';

export function usePlannerCommands(tabs: Tab[]) {
  const { plan, dispatch } = usePlanner();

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
  ]);
}
