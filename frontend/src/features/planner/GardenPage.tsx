import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { useMemo, useReducer } from 'react';
import { capabilitiesQuery } from '../../api/account';
import { hasStatus } from '../../api/errors';
import { planQuery } from '../../api/gardens';
import { useLastDefined } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import { Reverter } from '../history/Reverter';
import { CrashPage, LostGardenPage, NotFoundPage } from '../shell/ProblemPages';
import { type Planner, PlannerContext } from './context';
import { sceneOn } from './scene';
import { initialView, viewReducer } from './view';
import { Workspace } from './Workspace';

export function GardenPage() {
  const { id } = useParams({ from: '/signedIn/gardens/$id' });
  return /^\d{1,15}$/.test(id) ? <OpenGarden key={id} id={Number(id)} /> : <NotFoundPage />;
}

function OpenGarden({ id }: { id: number }) {
  const assistant = useQuery(capabilitiesQuery).data?.agent ?? false;
  // The range only has to be near the garden's today, which isn't known before the plan loads.
  const [view, dispatch] = useReducer(viewReducer, new Date().toISOString().slice(0, 10), (day) =>
    initialView(day, assistant),
  );
  const query = useQuery({ ...planQuery(id, view.range), placeholderData: keepPreviousData });

  // Keep the workspace up when a later range fails to load.
  const plan = useLastDefined(query.data);

  const date = view.date ?? plan?.today;
  const scene = useMemo(() => (plan && date ? sceneOn(plan, date) : []), [plan, date]);

  if (hasStatus(query.error, 404)) {
    return plan ? <LostGardenPage name={plan.garden.name} /> : <NotFoundPage />;
  }
  if (!plan || !date) {
    return query.error ? (
      <CrashPage error={query.error} />
    ) : (
      <Loading label="Opening the garden" fill />
    );
  }

  const planner: Planner = {
    garden: plan.garden,
    plan,
    canEdit: plan.garden.role !== 'viewer',
    date,
    scene,
    selection: scene.filter(({ object }) => view.selectedIds.includes(object.id)),
    view,
    dispatch,
  };

  return (
    <PlannerContext value={planner}>
      <Reverter gardenId={id}>
        <Workspace assistant={assistant} stale={query.isError} />
      </Reverter>
    </PlannerContext>
  );
}
