// The open garden's weather. Nothing waits for it, and nothing is asked for while its forecast is off.
import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { type Weather, weatherQuery } from '../../api/weather';
import { usePageVisible } from '../../ui/hooks';
import { useGarden } from '../garden/useGarden';
import { outlookAt } from './outlook';

const MINUTE_MS = 60_000;
const USUAL_POLL_MS = 10 * MINUTE_MS;
/** A forecast that is due usually comes within seconds. If it doesn't, it may take hours. */
const EAGER_POLL_MS = 2_000;
const EAGER_FOR_MS = 30_000;

/** The time, to within a minute. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  const visible = usePageVisible();
  useEffect(() => {
    if (!visible) return;
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, [visible]);
  return now;
}

/** `weather` is undefined while the forecast is off, and until there is an answer. */
export function useWeather() {
  const { garden, savedGarden, replica } = useGarden();
  const { timeZone, units } = garden;
  const now = useNow() + replica.serverAheadMs;
  const [pollMs, setPollMs] = useState(USUAL_POLL_MS);
  const isOn = Boolean(garden.weather && savedGarden.weather);

  const query = useQuery({
    ...weatherQuery(garden.id),
    enabled: isOn,
    refetchInterval: pollMs,
    // The parts that stay equal keep their identity, so a passing minute doesn't repaint the plan.
    select: useCallback(
      (answer: Weather) => outlookAt(answer, now, { timeZone, units }),
      [now, timeZone, units],
    ),
  });
  const weather = isOn ? query.data : undefined;

  const isDue = weather?.status === 'waiting' || weather?.status === 'old';
  useEffect(() => {
    setPollMs(isDue ? EAGER_POLL_MS : USUAL_POLL_MS);
    if (!isDue) return;
    const timer = setTimeout(() => setPollMs(MINUTE_MS), EAGER_FOR_MS);
    return () => clearTimeout(timer);
  }, [isDue]);

  return { weather, error: isOn ? query.error : null, refetch: query.refetch };
}
