// Surrounds each of a garden's pages, and stays while they change. It loads the plan, follows the
// event stream, and provides `useGarden` and `useReverter`.
import './frame.css';
import { useQuery } from '@tanstack/react-query';
import { Outlet, useParams } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import { hasStatus } from '../../api/errors';
import { planQuery } from '../../api/gardens';
import type { FullGarden } from '../../api/types';
import { Reverter } from '../../features/history/Reverter';
import { CrashPage, LostGardenPage, NotFoundPage } from '../../features/shell/ProblemPages';
import { GardenContext } from '../../model/garden/useGarden';
import { useLiveUpdates } from '../../model/garden/useLiveUpdates';
import { Loading } from '../../ui/Loading';
import { dismissToast } from '../../ui/toast';
import { GardenBar } from './GardenBar';

export function GardenFrame() {
  const { id } = useParams({ from: '/signedIn/gardens/$id' });
  return /^\d{1,15}$/.test(id) ? <GardenLoader key={id} id={Number(id)} /> : <NotFoundPage />;
}

function GardenLoader({ id }: { id: number }) {
  const { data: plan, error } = useQuery(planQuery(id));
  if (hasStatus(error, 404)) {
    return plan ? <LostGardenPage name={plan.garden.name} /> : <NotFoundPage />;
  }
  if (plan) return <OpenGarden plan={plan} stale={error !== null} />;
  return error ? <CrashPage error={error} /> : <Loading label="Opening the garden" fill />;
}

function OpenGarden({ plan, stale }: { plan: FullGarden; stale: boolean }) {
  const connected = useLiveUpdates(plan.garden.id, plan.seq);
  const openGarden = useMemo(() => {
    const { garden, today } = plan;
    return { garden, plan, today, canEdit: garden.role !== 'viewer' };
  }, [plan]);
  // A toast's Undo acts on this garden, so the toast goes when the garden is left.
  useEffect(() => dismissToast, []);

  return (
    <GardenContext value={openGarden}>
      <Reverter gardenId={plan.garden.id}>
        <div className="garden-frame">
          <GardenBar connected={connected && !stale} />
          <div className="garden-page">
            <Outlet />
          </div>
        </div>
      </Reverter>
    </GardenContext>
  );
}
