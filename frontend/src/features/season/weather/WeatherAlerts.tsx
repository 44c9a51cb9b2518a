// The alerts at the top of the week: what is coming, and which plants to protect.
import './weather.css';
import { Link } from '@tanstack/react-router';
import { MapPin } from 'lucide-react';
import type { WeatherAlert } from '../../../api/weather';
import { planLink } from '../../../model/addresses/planLink';
import { useGarden } from '../../../model/garden/useGarden';
import { useWeather } from '../../../model/weather/useWeather';
import { ALERT_ICONS } from './alertIcons';
import { ageInWords } from './forecastDays';
import { WeatherCredit } from './WeatherCredit';

/** Alerts that ask for the same thing, as the nights of one cold spell do, are shown together. */
function groupByMessage(alerts: WeatherAlert[]): [string, WeatherAlert[]][] {
  const groups = new Map<string, WeatherAlert[]>();
  for (const alert of alerts) {
    groups.set(alert.message, [...(groups.get(alert.message) ?? []), alert]);
  }
  return [...groups];
}

export function WeatherAlerts() {
  const { garden } = useGarden();
  const { weather } = useWeather();
  if (!weather?.alerts.length) return null;
  return (
    <section className="stack tight weather-alerts" aria-label="Weather alerts">
      <ul className="plain-list stack tight">
        {groupByMessage(weather.alerts).map(([message, alerts]) => (
          <AlertRow key={message} alerts={alerts} />
        ))}
      </ul>
      <p className="weather-source muted">
        <Link className="on-the-plan" {...planLink(garden.id)}>
          <MapPin />
          Show on the plan
        </Link>
        {weather.status === 'old' && (
          <strong>From an old forecast, updated {ageInWords(weather.ageSeconds ?? 0)}</strong>
        )}
        <WeatherCredit />
      </p>
    </section>
  );
}

function AlertRow({ alerts: [first, ...later] }: { alerts: WeatherAlert[] }) {
  if (!first) return null;
  const Icon = ALERT_ICONS[first.kind];
  return (
    <li className={`weather-alert ${first.kind}`}>
      <Icon />
      <div className="grow">
        <h3>{first.title}</h3>
        <p>{first.message}</p>
        {later.length > 0 && (
          <p className="small">Again: {later.map(({ title }) => title).join(' · ')}</p>
        )}
      </div>
    </li>
  );
}
