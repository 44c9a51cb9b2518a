// Once a garden is open and the browser has time, fetches whatever else it needs with no network.
import { useEffect, useEffectEvent } from 'react';
import { queryClient } from '../../api/cache';
import { climateKey, climateQuery, hasClimateSettings } from '../../api/climate';
import { gardensQuery } from '../../api/gardens';
import type { AnswerKey } from '../../api/keptAnswers';
import { catalogQuery } from '../../api/plants';
import { windowsQuery } from '../../api/season';
import { seedLotsQuery } from '../../api/seeds';
import { weatherQuery } from '../../api/weather';
import type { ShownReplica } from '../replica/replica';
import { currentSync } from '../sync/currentSync';
import type { GardenView } from '../sync/LiveGarden';
import { useIsOutOfReach } from '../sync/useContact';
import { yearOf } from '../time/dates';
import { keepApp } from './appVersion';
import { unusedPhotos } from './keptPhotos';
import { outdatedSeasons } from './keptSeasons';

/** The garden's own page has loaded by then. */
const SETTLE_MS = 1_000;
/** An answer as fresh as this is not asked for again. */
const FRESH = { staleTime: 60_000 };

/** Returns a way to call it off. Safari has no `requestIdleCallback`. */
function whenIdle(work: () => void): () => void {
  let isWanted = true;
  const run = () => isWanted && work();
  setTimeout(() => {
    if ('requestIdleCallback' in window) requestIdleCallback(run, { timeout: SETTLE_MS });
    else run();
  }, SETTLE_MS);
  return () => {
    isWanted = false;
  };
}

/** One at a time, which leaves the browser's few connections to the user. */
async function fetchAnswers({ garden, today }: ShownReplica) {
  await queryClient.prefetchQuery({ ...catalogQuery(), ...FRESH });
  await queryClient.prefetchQuery({ ...catalogQuery('', garden.id), ...FRESH });
  await queryClient.prefetchQuery({ ...seedLotsQuery(), ...FRESH });
  // A garden that has just been made or joined is not in the list that was fetched at the start.
  if (!queryClient.getQueryData(gardensQuery.queryKey)?.some(({ id }) => id === garden.id)) {
    await queryClient.prefetchQuery(gardensQuery);
  }
  if (garden.weather) await queryClient.prefetchQuery(weatherQuery(garden.id));
  if (!hasClimateSettings(garden)) return;
  await queryClient.prefetchQuery({ ...climateQuery(garden), ...FRESH });
  const year = yearOf(today);
  for (const each of [year, year + 1, year - 1]) {
    await queryClient.prefetchQuery({ ...windowsQuery(garden, each), ...FRESH });
  }
}

export function usePackForOffline(view: GardenView) {
  const { confirmed } = view;
  const isOutOfReach = useIsOutOfReach();
  // This sees the garden as it is once the keys have been read, so it spares what was kept meanwhile.
  const unused = useEffectEvent((keys: AnswerKey[]) => [
    ...unusedPhotos(keys, view),
    ...outdatedSeasons(keys, confirmed.garden),
  ]);
  async function dropUnused() {
    const { answers } = currentSync();
    for (const key of unused(await answers.keys())) await answers.remove(key);
  }
  const pack = useEffectEvent(() => {
    void keepApp();
    void fetchAnswers(confirmed);
    void dropUnused();
  });
  // Another climate has other sowing windows, so it is packed again.
  const climate = climateKey(confirmed.garden);
  useEffect(() => (isOutOfReach ? undefined : whenIdle(() => pack())), [isOutOfReach, climate]);
}
