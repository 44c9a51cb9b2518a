import { useEffect, useEffectEvent, useRef } from 'react';
import { queryClient } from '../../../api/cache';
import { planQuery } from '../../../api/gardens';
import { getChangeSet } from '../../../api/history';
import { changedObjectIds, dayToShow } from '../../../model/history/changes';
import { usePlanner } from '../../../model/view/usePlanner';
import { showError } from '../../../ui/toast';
import type { Turn } from './turns';

/** When a turn that was seen running ends, shows where and when it changed the plan. */
export function useRevealChanges(turns: Turn[]) {
  const { garden, plan, date, dispatch } = usePlanner();
  const watched = useRef(new Set<Turn['runId']>());

  const reveal = useEffectEvent(async (changeSetId: number) => {
    const { changes } = await getChangeSet(changeSetId);
    const latest = queryClient.getQueryData(planQuery(garden.id).queryKey) ?? plan;
    const day = dayToShow(changes, date, latest);
    if (day) dispatch({ type: 'date', date: day });
    dispatch({ type: 'highlight', ids: changedObjectIds(changes) });
  });

  useEffect(() => {
    // A quick turn goes from having no id to having ended between two renders.
    const newest = turns.at(-1)?.runId;
    if (typeof newest === 'number' && watched.current.delete(null)) watched.current.add(newest);

    for (const { runId, state, changeSetId } of turns) {
      if (state === 'running') watched.current.add(runId);
      else if (watched.current.delete(runId) && changeSetId !== null)
        reveal(changeSetId).catch(showError);
    }
  }, [turns]);
}
