// Lays out the plan's page: the canvas between two panels, or beside one on a narrow screen.
import './plan.css';
import { GoalLoopDock } from '../../features/assistant/goalLoop/GoalLoopDock';
import { usePlanner } from '../../model/view/usePlanner';
import type { Tab } from '../../model/view/view';
import { useMediaQuery, useTitle } from '../../ui/hooks';
import { GardenCanvas } from './GardenCanvas';
import { Panel } from './Panel';
import { PlanViews } from './PlanViews';
import { usePlannerEntries } from './usePlannerEntries';

export function Workspace({ assistant }: { assistant: boolean }) {
  const planner = usePlanner();
  const { garden, canEdit, view } = planner;
  const wide = useMediaQuery('(min-width: 1100px)');
  useTitle(garden.name);

  const tools: Tab[] = canEdit ? ['layout', 'plants'] : ['layout'];
  const info: Tab[] = assistant ? ['assistant', 'details', 'history'] : ['details', 'history'];
  usePlannerEntries([...tools, ...info]);

  return (
    <div className="workspace" data-chatting={view.sheetOpen && view.lastTab === 'assistant'}>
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
