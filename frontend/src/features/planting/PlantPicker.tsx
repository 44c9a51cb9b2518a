import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { plantsQuery } from '../../api/plantings';
import type { Plant } from '../../api/types';
import { useDebounced } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { formatLength } from '../measure/lengths';
import { usePlanner } from '../planner/context';
import { PlantGlyph } from './PlantGlyph';

export function PlantPicker({ onPick }: { onPick: (plant: Plant) => void }) {
  const { units } = usePlanner().garden;
  const [search, setSearch] = useState('');
  const plants = useQuery({
    ...plantsQuery(useDebounced(search.trim(), 150)),
    placeholderData: keepPreviousData,
  });

  return (
    <div className="stack tight">
      <input
        className="input"
        type="search"
        aria-label="Search plants"
        placeholder="Search plants"
        maxLength={200}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {plants.isPending && <Loading label="Loading plants" />}
      <ErrorNotice error={plants.error} onRetry={plants.refetch} />
      {plants.data?.length === 0 && (
        <p className="muted">No plant by that name. Try a more general one, such as “bean”.</p>
      )}
      <ul className="plain-list object-list" aria-label="Plants">
        {plants.data?.map((plant) => (
          <li key={plant.id}>
            <button type="button" className="list-button" onClick={() => onPick(plant)}>
              <PlantGlyph plant={plant} />
              <span className="grow">
                <span className="truncate">{plant.name}</span>
                <span className="truncate muted small">
                  {formatLength(plant.spacingCm, units)} apart
                  {plant.daysToMaturity !== null && ` · ${plant.daysToMaturity} days`}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
