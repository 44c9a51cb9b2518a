import './planner.css';
import { useMediaQuery, useTitle } from '../../ui/hooks';
import { PlanViews } from '../calendar/PlanViews';
import { GoalLoopDock } from '../goalLoop/GoalLoopDock';
import { usePlanner } from './context';
import { GardenCanvas } from './GardenCanvas';
import { Panel } from './Panel';
import { usePlannerCommands } from './usePlannerCommands';
import type { Tab } from './view';

export function Workspace({ assistant }: { assistant: boolean }) {
  const planner = usePlanner();
  const { garden, canEdit, view } = planner;
  const wide = useMediaQuery('(min-width: 1100px)');
  useTitle(garden.name);

  const tools: Tab[] = canEdit ? ['layout', 'plants'] : ['layout'];
  const info: Tab[] = assistant ? ['assistant', 'details', 'history'] : ['details', 'history'];
  usePlannerCommands([...tools, ...info]);

  return (
    <div className="workspace">
      {wide && <Panel side="start" label="Tools" tabs={tools} active={view.toolTab} />}
      <main className="plan-area">
        <GardenCanvas />
        {assistant && <GoalLoopDock />}
        <PlanViews />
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
