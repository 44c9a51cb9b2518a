// The credit that Open-Meteo's licence asks for, wherever its data is shown.

export function WeatherCredit() {
  return (
    <a className="weather-credit" href="https://open-meteo.com/" target="_blank" rel="noreferrer">
      Weather data by Open-Meteo.com
    </a>
  );
}
