import './planner.css';
import { useEffect } from 'react';
import { useMediaQuery, useTitle } from '../../ui/hooks';
import { dismissToast } from '../../ui/toast';
import { DateSlider } from '../calendar/DateSlider';
import { GoalLoopDock } from '../goalLoop/GoalLoopDock';
import { usePlanner } from './context';
import { GardenBar } from './GardenBar';
import { GardenCanvas } from './GardenCanvas';
import { Panel } from './Panel';
import { useLiveUpdates } from './useLiveUpdates';
import { usePlannerCommands } from './usePlannerCommands';
import { useShortcuts } from './useShortcuts';
import type { Tab } from './view';

export function Workspace({ assistant, stale }: { assistant: boolean; stale: boolean }) {
  const planner = usePlanner();
  const { garden, plan, canEdit, view } = planner;
  const connected = useLiveUpdates(garden.id, plan.seq);
  const wide = useMediaQuery('(min-width: 1100px)');
  useTitle(garden.name);
  useShortcuts();
  // A toast's Undo belongs to this garden.
  useEffect(() => dismissToast, []);

  const tools: Tab[] = canEdit ? ['layout', 'plants'] : ['layout'];
  const info: Tab[] = assistant ? ['assistant', 'details', 'history'] : ['details', 'history'];
  usePlannerCommands([...tools, ...info]);

  return (
    <div className="workspace">
      <GardenBar connected={connected && !stale} />
      {wide && <Panel side="start" label="Tools" tabs={tools} active={view.toolTab} />}
      <main className="plan-area">
        <GardenCanvas />
        {assistant && <GoalLoopDock />}
        <DateSlider shown={planner} />
      </main>
      <Panel
        side="end"
        label="Garden panel"
        tabs={wide ? info : [...tools, ...info]}
        active={wide ? view.infoTab : view.lastTab}
      />
    </div>
  );
}
