// The "Seed from" field, which chooses the lot that plants are sown from: for the planting tools,
// and for a planting that is on the plan already.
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

/** What is left of a lot, how many plants that makes, and whether it is old. */
function lotHint(lot: SeedLot): string {
  const { plantsLeft, remaining, old } = lot;
  let hint = amountLeft(lot);
  // Where each seed makes one plant, the count of plants would only repeat the amount.
  if (plantsLeft !== null && plantsLeft > 0 && plantsLeft !== remaining) {
    hint += `, enough for ${counted(plantsLeft, 'plant')}`;
  }
  return old ? `${hint}. It is old seed, so sow thickly.` : `${hint}.`;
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
      hint={lot && lotHint(lot)}
      error={error}
      value={String(lotId ?? '')}
      onValue={(id) => onChoose(parseId(id) ?? null)}
    >
      <option value="">Not from my seed box</option>
      {lotId !== null && !lot && <option value={lotId}>A lot that isn’t in my box</option>}
      {lots.map((option) => (
        <option key={option.id} value={option.id}>
          {lotLabel(option)} · {amountLeft(option)}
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
  const isViewOutOfDate = lotId !== (seed?.lotId ?? null);

  // The tools read the lot from the view, so the default is stored there too.
  useEffect(() => {
    if (isViewOutOfDate) dispatch({ type: 'toolOptions', options: { seed: { plantId, lotId } } });
  }, [isViewOutOfDate, plantId, lotId, dispatch]);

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

/** The lot of a planting that is on the plan. A choice is saved at once. */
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
