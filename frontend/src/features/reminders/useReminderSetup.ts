// What the open garden's reminders depend on: the server's channels, the user's address and the forecast.
import { useQuery } from '@tanstack/react-query';
import { capabilitiesQuery, meQuery } from '../../api/account';
import { useGarden } from '../../model/garden/useGarden';
import { openChannels } from './delivery';

/** Undefined only as the user is being signed out. */
export function useReminderSetup() {
  const { garden } = useGarden();
  const server = useQuery(capabilitiesQuery).data;
  const me = useQuery(meQuery).data;
  if (!server || !me) return undefined;

  let whyNoForecast: string | undefined;
  if (!server.weatherHost) {
    whyNoForecast = 'This server fetches no forecasts, so there are no alerts.';
  } else if (!garden.weather) {
    const who = garden.role === 'owner' ? 'You' : 'An owner';
    whyNoForecast = `This garden’s forecast is off, so there are no alerts. ${who} can switch it on in This week.`;
  } else if (garden.latitude === null) {
    whyNoForecast = 'This garden has no place yet, so there are no alerts.';
  }
  return { server, me, open: openChannels(server, me), whyNoForecast };
}

export type ReminderSetup = NonNullable<ReturnType<typeof useReminderSetup>>;
