// A garden's main page. It holds this tab's view and its unsaved edits, and provides `usePlanner`.
import { useQuery } from '@tanstack/react-query';
import { useMemo, useReducer } from 'react';
import { capabilitiesQuery } from '../../api/account';
import { useGarden } from '../../model/garden/useGarden';
import { findPatches, sceneOn } from '../../model/plan/scene';
import { type Planner, PlannerContext } from '../../model/view/usePlanner';
import { initialView, viewReducer } from '../../model/view/view';
import { usePending } from '../../model/writes/usePending';
import { usePlanAddress } from './usePlanAddress';
import { Workspace } from './Workspace';

export function PlanPage() {
  const { plan: saved, today, canEdit } = useGarden();
  const { plan, pending } = usePending(saved);
  const assistant = useQuery(capabilitiesQuery).data?.agent ?? false;
  const [view, dispatch] = useReducer(viewReducer, today, (day) => initialView(day, assistant));
  usePlanAddress(view, dispatch);

  const date = view.date ?? today;
  const scene = useMemo(() => sceneOn(plan, date), [plan, date]);

  const planner: Planner = {
    garden: plan.garden,
    plan,
    canEdit,
    date,
    scene,
    selection: scene.filter(({ object }) => view.selectedIds.includes(object.id)),
    selectedPatches: findPatches(plan, ({ id }) => view.selectedPlantingIds.includes(id)),
    pending,
    view,
    dispatch,
  };

  return (
    <PlannerContext value={planner}>
      <Workspace assistant={assistant} />
    </PlannerContext>
  );
}
