// Surrounds each of a garden's pages, and stays while they change. It opens the garden's replica,
// follows the event stream, and provides `useGarden` and `useReverter`.
import './frame.css';
import { useQuery } from '@tanstack/react-query';
import { Outlet, useMatch, useMatches, useParams } from '@tanstack/react-router';
import { useEffect } from 'react';
import { capabilitiesQuery } from '../../api/account';
import { queryClient } from '../../api/cache';
import { hasStatus, isUnreachable } from '../../api/errors';
import { gardensQuery } from '../../api/gardens';
import { GoalLoopDock } from '../../features/assistant/goalLoop/GoalLoopDock';
import { Reverter } from '../../features/history/Reverter';
import {
  CrashPage,
  GardenNotHerePage,
  LostGardenPage,
  NotFoundPage,
} from '../../features/shell/ProblemPages';
import { usePackForOffline } from '../../model/device/usePackForOffline';
import { GardenContext } from '../../model/garden/useGarden';
import { useLiveGarden } from '../../model/garden/useLiveGarden';
import { useLiveUpdates } from '../../model/garden/useLiveUpdates';
import { useOpenGarden } from '../../model/garden/useOpenGarden';
import type { GardenView, LiveGarden } from '../../model/sync/LiveGarden';
import { Loading } from '../../ui/Loading';
import { dismissToast } from '../../ui/toast';
import { GardenBar } from './GardenBar';

const OPENING = <Loading label="Opening the garden" fill />;

export function GardenFrame() {
  const { id } = useParams({ from: '/signedIn/gardens/$id' });
  return /^\d{1,15}$/.test(id) ? <GardenOpener key={id} id={Number(id)} /> : <NotFoundPage />;
}

function GardenOpener({ id }: { id: number }) {
  const live = useLiveGarden(id);
  return live ? <GardenOrProblem live={live} /> : OPENING;
}

function GardenOrProblem({ live }: { live: LiveGarden }) {
  const view = live.view.useValue();
  const failure = live.follower.failure.useValue();
  const isLost = hasStatus(failure, 404);
  // The list that is kept on this device still has the garden.
  useEffect(() => {
    if (isLost) void queryClient.prefetchQuery(gardensQuery);
  }, [isLost]);
  if (view) return <GardenPages live={live} view={view} />;
  if (live.lostName !== undefined) return <LostGardenPage name={live.lostName} />;
  if (isLost) return <NotFoundPage />;
  if (isUnreachable(failure)) return <GardenNotHerePage />;
  return failure ? <CrashPage error={failure} /> : OPENING;
}

function GardenPages({ live, view }: { live: LiveGarden; view: GardenView }) {
  useLiveUpdates(live);
  usePackForOffline(view);
  const openGarden = useOpenGarden(view);
  // A toast's Undo acts on this garden, so the toast goes when the garden is left.
  useEffect(() => dismissToast, []);
  const hasAssistant = useQuery(capabilitiesQuery).data?.agent ?? false;
  // The plan's page has its own place for the goal loop, under the canvas.
  const isPlanPage = useMatch({
    from: '/signedIn/gardens/$id/',
    shouldThrow: false,
    select: () => true,
  });
  const pagePath = useMatches({ select: (matches) => matches.at(-1)?.pathname });

  return (
    <GardenContext value={openGarden}>
      <Reverter>
        <div className="garden-frame">
          <GardenBar />
          {hasAssistant && !isPlanPage && <GoalLoopDock />}
          {/* Keyed, so that a page doesn't open scrolled as far as the last one was. */}
          <div key={pagePath} className="garden-page">
            <Outlet />
          </div>
        </div>
      </Reverter>
    </GardenContext>
  );
}
