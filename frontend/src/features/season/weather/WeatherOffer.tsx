// Offers a garden's owner the forecast, in one click. They can fold the offer away on this device.
import { CloudSun } from 'lucide-react';
import { useState } from 'react';
import { serverUrl } from '../../../api/base';
import { editPlanArgs } from '../../../model/commands/editPlan';
import { useGarden } from '../../../model/garden/useGarden';
import { useCommand } from '../../../model/writes/useCommand';
import { Button } from '../../../ui/Button';
import { whatIsSent } from '../../gardenSettings/WeatherField';

const foldedKey = (gardenId: number) => `pansy.weatherOfferFolded ${serverUrl} ${gardenId}`;

function wasFolded(gardenId: number): boolean {
  try {
    return localStorage.getItem(foldedKey(gardenId)) === 'true';
  } catch {
    return false;
  }
}

function rememberFolded(gardenId: number, isFolded: boolean) {
  try {
    localStorage.setItem(foldedKey(gardenId), String(isFolded));
  } catch {
    // With storage blocked, the offer is back at the next visit.
  }
}

export function WeatherOffer({ host }: { host: string }) {
  const { garden, plan } = useGarden();
  const [isFolded, setIsFolded] = useState(() => wasFolded(garden.id));
  const command = useCommand<'editPlan'>({ announce: true });

  function toggleFold() {
    setIsFolded(!isFolded);
    rememberFolded(garden.id, !isFolded);
  }

  function switchOn() {
    const args = editPlanArgs(plan, {
      operations: [{ op: 'updateGarden', body: { weather: true } }],
    });
    command.mutate({ name: 'editPlan', args, summary: 'Switched on the forecast' });
  }

  if (garden.role !== 'owner') {
    return <p className="muted small">The forecast is off. An owner can switch it on.</p>;
  }
  return (
    <>
      {!isFolded && (
        <>
          <p>See the week’s weather here, and which plants a frost, heat or drought would harm.</p>
          <p className="muted small">{whatIsSent(host)}</p>
        </>
      )}
      <div className="row wrap">
        {isFolded ? (
          <p className="grow muted small">The forecast is off.</p>
        ) : (
          <Button icon={CloudSun} onClick={switchOn}>
            Switch on the forecast
          </Button>
        )}
        <Button variant="quiet" small={isFolded} aria-expanded={!isFolded} onClick={toggleFold}>
          {isFolded ? 'Tell me more' : 'Not now'}
        </Button>
      </div>
    </>
  );
}
