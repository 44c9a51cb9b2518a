// The card beside the week's tasks: the forecast, or why there is none.
import './weather.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { capabilitiesQuery } from '../../../api/account';
import type { Weather } from '../../../api/weather';
import { useGarden } from '../../../model/garden/useGarden';
import { useIsOutOfReach } from '../../../model/sync/useContact';
import { useWeather } from '../../../model/weather/useWeather';
import { Loading } from '../../../ui/Loading';
import { Notice } from '../../../ui/Notice';
import { SettingsOffer } from '../../gardenSettings/SettingsOffer';
import { ForecastTable } from './ForecastTable';
import { ageInWords, daysAndNights, hasGaps } from './forecastDays';
import { WeatherCredit } from './WeatherCredit';
import { WeatherOffer } from './WeatherOffer';

function Card({ isOn, children }: { isOn: boolean; children: ReactNode }) {
  return (
    <section
      className={`card stack tight weather-card ${isOn ? 'on' : ''}`}
      aria-labelledby="weather"
    >
      <h3 id="weather" className="section-title">
        Weather
      </h3>
      {children}
    </section>
  );
}

export function WeatherCard() {
  const { garden } = useGarden();
  const host = useQuery(capabilitiesQuery).data?.weatherHost;
  const { weather } = useWeather();
  if (!host || weather?.status === 'unavailable') return null;
  return (
    <Card isOn={garden.weather}>
      {garden.weather ? <ForecastOrWhyNot /> : <WeatherOffer host={host} />}
    </Card>
  );
}

function ForecastOrWhyNot() {
  const { weather, error, refetch } = useWeather();
  const isOutOfReach = useIsOutOfReach();
  const hasFailed = Boolean(error) || isOutOfReach;
  const tryAgain = !isOutOfReach && (
    <button type="button" className="text-button" onClick={() => refetch()}>
      Try again
    </button>
  );

  if (weather?.status === 'fresh' || weather?.status === 'old') {
    return (
      <>
        {hasFailed && weather.status === 'fresh' && (
          <Notice tone="warning">
            Pansy couldn’t check for a newer forecast, so this is the last that it had. {tryAgain}
          </Notice>
        )}
        <Forecast weather={weather} isLatest={!hasFailed} />
      </>
    );
  }
  if (weather?.status === 'noPlace') {
    return (
      <>
        <p className="muted small">
          There is no forecast, and no warning of frost, until the garden has a place.
        </p>
        <div className="row">
          <SettingsOffer label="Say where the garden is" />
        </div>
      </>
    );
  }
  if (hasFailed) {
    return (
      <Notice tone="warning">
        The forecast couldn’t be loaded, so Pansy can’t say whether frost is coming. {tryAgain}
      </Notice>
    );
  }
  if (weather?.problem) {
    return (
      <Notice tone="warning">
        There is no forecast yet, so Pansy can’t say whether frost is coming.{' '}
        <LastTry problem={weather.problem} />
      </Notice>
    );
  }
  return <Loading label="Fetching the forecast" />;
}

function LastTry({ problem }: { problem: string }) {
  return <>The last try failed: {problem.replace(/\.$/, '')}. It will try again.</>;
}

function Forecast({ weather, isLatest }: { weather: Weather; isLatest: boolean }) {
  const { status, alerts, problem, ageSeconds } = weather;
  const days = daysAndNights(weather);
  const isOld = status === 'old';
  const isWhole = !hasGaps(days);
  return (
    <>
      {isOld && (
        <Notice tone="warning">
          <strong>This forecast is old</strong>, and may miss a frost. Check another before you
          leave tender plants out. {problem && <LastTry problem={problem} />}
        </Notice>
      )}
      {days.length > 0 && <ForecastTable days={days} />}
      {!isOld && !isWhole && (
        <Notice tone="warning">
          Some figures are missing, so a frost or a heatwave may come with no alert.
        </Notice>
      )}
      {!isOld && isWhole && isLatest && alerts.length === 0 && (
        <p className="small">Nothing is forecast that would harm what is in the ground.</p>
      )}
      <p className="weather-source muted">
        <span>Updated {ageInWords(ageSeconds ?? 0)}</span>
        <WeatherCredit />
      </p>
    </>
  );
}
