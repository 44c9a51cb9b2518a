// The fields for a garden's latitude and longitude. They can be typed, pasted as a pair from a map,
// or asked of the browser.
import { useMutation } from '@tanstack/react-query';
import { LocateFixed } from 'lucide-react';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { type Axis, type LocationDraft, splitPair } from './coordinates';

const locate = () =>
  new Promise<GeolocationPosition>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(resolve, reject, { timeout: 15_000 }),
  );

function whyLocatingFailed(error: unknown): string {
  if (!isSecureContext) return 'Browsers give a location only over HTTPS.';
  const refused =
    error instanceof GeolocationPositionError && error.code === error.PERMISSION_DENIED;
  return refused
    ? 'The browser isn’t allowed to share your location.'
    : 'The browser couldn’t find you.';
}

interface Props {
  value: LocationDraft;
  onValue: (value: LocationDraft) => void;
  errorAt: (axis: Axis) => string | undefined;
}

export function LocationFields({ value, onValue, errorAt }: Props) {
  const locating = useMutation({
    mutationFn: locate,
    // Rounded to about a kilometre, which is enough for the sun and doesn't reveal an address.
    onSuccess: ({ coords }) =>
      onValue({ latitude: coords.latitude.toFixed(2), longitude: coords.longitude.toFixed(2) }),
  });

  const field = (axis: Axis, label: string, hint: string) => (
    <TextField
      label={label}
      hint={hint}
      autoComplete="off"
      value={value[axis]}
      error={errorAt(axis)}
      onValue={(text) => onValue({ ...value, [axis]: text })}
      onPaste={(event) => {
        const pair = splitPair(event.clipboardData.getData('text'));
        if (!pair) return;
        event.preventDefault();
        onValue(pair);
      }}
    />
  );

  return (
    <div className="stack tight">
      <div className="pair">
        {field('latitude', 'Latitude', 'South is negative')}
        {field('longitude', 'Longitude', 'West is negative')}
      </div>
      <div className="row">
        <Button
          small
          icon={LocateFixed}
          busy={locating.isPending}
          onClick={() => locating.mutate()}
        >
          Use my location
        </Button>
        <p className="muted small">For sun and shade.</p>
      </div>
      {locating.error && (
        <p className="field-error" role="alert">
          {whyLocatingFailed(locating.error)} Type it in, or paste it from a map.
        </p>
      )}
    </div>
  );
}
