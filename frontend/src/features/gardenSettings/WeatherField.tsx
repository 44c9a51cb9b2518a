// The switch for a garden's forecast, with what it sends and to whom.
import { useQuery } from '@tanstack/react-query';
import { capabilitiesQuery } from '../../api/account';
import { Checkbox } from '../../ui/Field';

export const whatIsSent = (host: string) =>
  `A few times a day, this server sends the garden’s position, rounded to two decimals (about 1 km), to ${host}. Nothing else about you or the garden is sent.`;

interface Props {
  /** Undefined in a list of gardens that was kept on this device before there were forecasts. */
  value: boolean | undefined;
  onValue: (isOn: boolean) => void;
  isOwner: boolean;
}

export function WeatherField({ value = false, onValue, isOwner }: Props) {
  const host = useQuery(capabilitiesQuery).data?.weatherHost;
  if (!host) return null;
  return (
    <div className="stack tight settings-section">
      <h3>Weather</h3>
      <Checkbox label="Fetch the forecast" value={value} onValue={onValue} disabled={!isOwner} />
      <p className="muted small">
        {whatIsSent(host)} {!isOwner && 'Only an owner can change this.'}
      </p>
    </div>
  );
}
