// The coming days side by side: the sky, the day's high, the night's low and the rain.
import {
  Cloud,
  CloudFog,
  CloudLightning,
  CloudRain,
  CloudSnow,
  CloudSun,
  type LucideIcon,
  Snowflake,
  Sun,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sky } from '../../../api/weather';
import { useGarden } from '../../../model/garden/useGarden';
import { DEGREES, wholeDegrees } from '../../../model/measure/temperatures';
import { dayFormatter } from '../../../model/time/dates';
import { type DayAndNight, RAIN_UNITS, rainFigure } from './forecastDays';

const SKIES: Record<Sky, { name: string; icon: LucideIcon }> = {
  clear: { name: 'Clear', icon: Sun },
  partlyCloudy: { name: 'Partly cloudy', icon: CloudSun },
  cloudy: { name: 'Cloudy', icon: Cloud },
  fog: { name: 'Fog', icon: CloudFog },
  rain: { name: 'Rain', icon: CloudRain },
  snow: { name: 'Snow', icon: CloudSnow },
  storm: { name: 'Thunderstorm', icon: CloudLightning },
};

const NOT_KNOWN = (
  <span className="muted" role="img" aria-label="Not known" title="Not known">
    ?
  </span>
);

const formatWeekday = dayFormatter({ weekday: 'short' });

function SkyIcon({ sky }: { sky: Sky }) {
  const { name, icon: Icon } = SKIES[sky];
  return (
    <span className={`sky ${sky}`} role="img" aria-label={name} title={name}>
      <Icon />
    </span>
  );
}

export function ForecastTable({ days }: { days: DayAndNight[] }) {
  const { garden, today } = useGarden();
  const { units } = garden;
  const degrees = (celsius: number | null) =>
    celsius === null ? NOT_KNOWN : `${wholeDegrees(celsius, units)}°`;

  function night({ nightLowC, hasFrost }: DayAndNight) {
    if (!hasFrost) return degrees(nightLowC);
    return (
      <strong className="frosty-night">
        {degrees(nightLowC)}
        <Snowflake role="img" aria-label="Frost" />
      </strong>
    );
  }

  const row = (heading: ReactNode, cell: (day: DayAndNight) => ReactNode) => (
    <tr>
      <th scope="row">{heading}</th>
      {days.map((day) => (
        <td key={day.date}>{cell(day)}</td>
      ))}
    </tr>
  );

  return (
    <table className="forecast">
      <caption className="muted">
        Each day’s high, and the low of the night after it. Temperatures are in {DEGREES[units]},
        and rain in {RAIN_UNITS[units]}.
      </caption>
      <thead>
        <tr>
          <td />
          {days.map(({ date }) => (
            <th key={date} scope="col" className={date === today ? 'today' : undefined}>
              {date === today ? 'Today' : formatWeekday(date)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(<span className="visually-hidden">Sky</span>, ({ sky }) =>
          sky ? <SkyIcon sky={sky} /> : NOT_KNOWN,
        )}
        {row('Day', ({ highC }) => degrees(highC))}
        {row('Night', night)}
        {row('Rain', ({ rainMm }) => (rainMm === null ? NOT_KNOWN : rainFigure(rainMm, units)))}
      </tbody>
    </table>
  );
}
