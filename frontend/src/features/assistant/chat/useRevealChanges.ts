// When a turn ends while the user watches, moves the plan to a day that shows its changes, and
// outlines the beds that it changed.
import { useEffect, useEffectEvent, useRef } from 'react';
import { getChangeSet } from '../../../api/history';
import type { Change } from '../../../api/types';
import { changedObjectIds, dayToShow } from '../../../model/history/changes';
import { currentSync } from '../../../model/sync/currentSync';
import { usePlanner } from '../../../model/view/usePlanner';
import { showError } from '../../../ui/toast';
import type { Turn } from './turns';

/**
 * A goal loop's turns end at any time, for hours on end. They move the day only if `mayFollowLoop`
 * says so at that moment.
 */
export function useRevealChanges(turns: Turn[], mayFollowLoop: () => boolean) {
  const { plan, date, dispatch } = usePlanner();
  // The run ids of the turns that were seen running. A turn that has no id yet is there as null.
  const seenRunning = useRef(new Set<Turn['runId']>());

  const show = useEffectEvent((changes: Change[], fromLoop: boolean) => {
    const day = dayToShow(changes, date, plan);
    const mayMove = !fromLoop || mayFollowLoop();
    if (day && mayMove) dispatch({ type: 'date', date: day });
    dispatch({ type: 'highlight', ids: changedObjectIds(changes) });
  });

  const reveal = useEffectEvent(async (changeSetId: number, fromLoop: boolean) => {
    const [{ changes }] = await Promise.all([getChangeSet(changeSetId), currentSync().catchUp()]);
    show(changes, fromLoop);
  });

  useEffect(() => {
    const runIds = seenRunning.current;
    // A quick turn goes from having no id to having ended between two renders.
    const newestRunId = turns.at(-1)?.runId;
    if (typeof newestRunId === 'number' && runIds.has(null)) {
      runIds.delete(null);
      runIds.add(newestRunId);
    }

    for (const { runId, state, changeSetId, fromLoop } of turns) {
      if (state === 'running') {
        runIds.add(runId);
      } else if (runIds.has(runId)) {
        runIds.delete(runId);
        if (changeSetId !== null) reveal(changeSetId, fromLoop).catch(showError);
      }
    }
  }, [turns]);
}
