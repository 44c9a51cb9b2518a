import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { type SeedLot, seedLotsQuery } from '../../../api/seeds';
import type { Plant, Planting } from '../../../api/types';
import { parseId } from '../../../model/addresses/search';
import { amountLeft, defaultLot, lotLabel } from '../../../model/records/seedAmounts';
import { usePlanner } from '../../../model/view/usePlanner';
import { Choice } from '../../../ui/listControls';
import { counted } from '../../../ui/words';

function useLotsOf(plantId: number) {
  const { data } = useQuery(seedLotsQuery(usePlanner().garden.id));
  return data?.filter((lot) => lot.plantId === plantId);
}

function advice(lot: SeedLot): string {
  const { plantsLeft, remaining, old } = lot;
  const enough = plantsLeft && plantsLeft > 0 && plantsLeft !== remaining;
  const more = enough ? `, enough for ${counted(plantsLeft, 'plant')}` : '';
  return `${amountLeft(lot)}${more}.${old ? ' It is old seed, so sow thickly.' : ''}`;
}

interface Props {
  lots: SeedLot[] | undefined;
  lotId: number | null;
  error?: string;
  onChoose: (lotId: number | null) => void;
}

/** Shows nothing to a gardener who keeps no seed of the plant. */
function SeedFrom({ lots, lotId, error, onChoose }: Props) {
  if (!lots?.length) return null;
  const lot = lots.find(({ id }) => id === lotId);
  return (
    <Choice
      label="Seed from"
      hint={lot && advice(lot)}
      error={error}
      value={String(lotId ?? '')}
      onValue={(id) => onChoose(parseId(id) ?? null)}
    >
      <option value="">Not from my seed box</option>
      {lotId !== null && !lot && <option value={lotId}>A lot that isn’t in my box</option>}
      {lots.map((one) => (
        <option key={one.id} value={one.id}>
          {lotLabel(one)} · {amountLeft(one)}
        </option>
      ))}
    </Choice>
  );
}

/** The lot that the planting tools draw on: the default, until another is chosen. */
export function ToolSeed({ plant: { id: plantId } }: { plant: Plant }) {
  const { view, dispatch } = usePlanner();
  const lots = useLotsOf(plantId);
  const seed = view.seed?.plantId === plantId ? view.seed : null;
  const lotId = seed?.chosen ? seed.lotId : (defaultLot(lots ?? [], plantId)?.id ?? null);
  const behind = lotId !== (seed?.lotId ?? null);

  useEffect(() => {
    if (behind) dispatch({ type: 'toolOptions', options: { seed: { plantId, lotId } } });
  }, [behind, plantId, lotId, dispatch]);

  return (
    <SeedFrom
      lots={lots}
      lotId={lotId}
      onChoose={(id) =>
        dispatch({ type: 'toolOptions', options: { seed: { plantId, lotId: id, chosen: true } } })
      }
    />
  );
}

interface PlantingProps {
  planting: Planting;
  /** Resolves to a message when it can't be saved. */
  onSave: (seedLotId: number | null) => Promise<string | undefined>;
}

export function PlantingSeed({ planting, onSave }: PlantingProps) {
  const [error, setError] = useState<string>();
  return (
    <SeedFrom
      lots={useLotsOf(planting.plantId)}
      lotId={planting.seedLotId}
      error={error}
      onChoose={(id) => onSave(id).then(setError)}
    />
  );
}
