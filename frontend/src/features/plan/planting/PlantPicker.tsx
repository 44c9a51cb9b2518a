// The list in the Plants tab: every plant by category, or those that match a search.
import './planting.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { NAME_CHARS } from '../../../api/limits';
import type { Plant } from '../../../api/types';
import { formatSpacing } from '../../../model/measure/spacings';
import { groupByCategory } from '../../../model/plants/groups';
import { plantSearchQuery } from '../../../model/plants/plantSearch';
import { cropIdOfType, typesUnderCrops } from '../../../model/plants/types';
import { usePlanner } from '../../../model/view/usePlanner';
import { useDebounced } from '../../../ui/hooks';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { PlantGlyph } from '../../plants/PlantGlyph';

interface Props {
  onPick: (plant: Plant) => void;
}

/** Keeps each crop at its own place in the alphabet, where acorn squash would pull it forward. */
const typesLast = (plants: Plant[]) =>
  plants.toSorted((a, b) => Number(cropIdOfType(a) !== null) - Number(cropIdOfType(b) !== null));

export function PlantPicker({ onPick }: Props) {
  const [search, setSearch] = useState('');
  const query = useDebounced(search.trim(), 150);
  const plants = useQuery({ ...plantSearchQuery(query), placeholderData: keepPreviousData });

  return (
    <div className="stack tight">
      <input
        className="input"
        type="search"
        aria-label="Search plants"
        placeholder="Search plants"
        maxLength={NAME_CHARS}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {plants.isPending && <Loading label="Loading plants" />}
      <ErrorNotice error={plants.error} onRetry={plants.refetch} />
      {plants.data?.length === 0 && (
        <p className="muted">No plant by that name. Try a more general one, such as “bean”.</p>
      )}
      {query ? (
        <PlantList label="Plants" plants={plants.data ?? []} onPick={onPick} />
      ) : (
        groupByCategory(typesLast(plants.data ?? [])).map((group) => (
          <section key={group.heading} className="stack tight plant-group">
            <h3>{group.heading}</h3>
            <PlantList label={group.heading} plants={group.plants} onPick={onPick} />
          </section>
        ))
      )}
    </div>
  );
}

function PlantList({ label, plants, onPick }: Props & { label: string; plants: Plant[] }) {
  const { units } = usePlanner().garden;
  return (
    <ul className="plain-list object-list" aria-label={label}>
      {typesUnderCrops(plants).map(({ plant, isUnderCrop }) => (
        <li key={plant.id} className={isUnderCrop ? 'plant-type' : undefined}>
          <button type="button" className="list-button" onClick={() => onPick(plant)}>
            <PlantGlyph plant={plant} />
            <span className="grow">
              <span className="truncate">{plant.name}</span>
              <span className="truncate muted small">
                {formatSpacing(plant.spacingCm, units)} apart
                {plant.daysToMaturity !== null && ` · ${plant.daysToMaturity} days`}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
