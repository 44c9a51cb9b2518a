// The catalog's plants as cards, under headings, with each crop's types beneath it.
import { useQuery } from '@tanstack/react-query';
import { Bean } from 'lucide-react';
import { seedLotsQuery } from '../../api/seeds';
import type { Plant, Units } from '../../api/types';
import { PlantGlyph } from '../../features/plants/PlantGlyph';
import { earliestFirst } from '../../features/plants/Relatives';
import { formatSpacing } from '../../model/measure/spacings';
import { groupByCategory } from '../../model/plants/groups';
import { groupTypes } from '../../model/plants/types';
import { hasSeedLeft } from '../../model/records/seedAmounts';
import { compareNames } from '../../ui/words';

interface Props {
  plants: Plant[];
  /** Best match first, rather than under headings. */
  ranked: boolean;
  units: Units;
  onShow: (plant: Plant) => void;
}

/** In a search, a crop stands where its best match does. Otherwise it goes by its own name. */
function withTypes(plants: Plant[], ranked: boolean) {
  const crops = groupTypes(plants, (plant) => plant);
  if (ranked) return crops;
  for (const { types } of crops) types.sort(earliestFirst);
  return crops.sort((a, b) => compareNames(a.crop.name, b.crop.name));
}

export function PlantGrid({ plants, ranked, units, onShow }: Props) {
  const lots = useQuery(seedLotsQuery()).data ?? [];
  const stocked = new Set(lots.filter(hasSeedLeft).map(({ plantId }) => plantId));
  const groups = ranked
    ? [{ heading: 'Best matches', plants }]
    : [
        { heading: 'Your plants', plants: plants.filter(({ ownerId }) => ownerId !== null) },
        ...groupByCategory(plants.filter(({ ownerId }) => ownerId === null)),
      ];

  const card = (plant: Plant) => (
    <button type="button" className="plant-card" onClick={() => onShow(plant)}>
      <PlantGlyph plant={plant} />
      <span className="grow">
        <strong>{plant.name}</strong>
        <span className="row muted small">
          <span className="grow truncate">
            {formatSpacing(plant.spacingCm, units)} apart
            {plant.daysToMaturity !== null && ` · ${plant.daysToMaturity} days`}
          </span>
          {stocked.has(plant.id) && (
            <Bean role="img" aria-hidden={false} aria-label="You have seed">
              <title>You have seed</title>
            </Bean>
          )}
        </span>
      </span>
      {ranked && plant.ownerId !== null && <span className="badge">Yours</span>}
    </button>
  );

  return groups
    .filter((group) => group.plants.length > 0)
    .map((group) => (
      <section key={group.heading} className="stack">
        <h2>{group.heading}</h2>
        <ul
          className={`plain-list plant-grid ${ranked ? 'ranked' : ''}`}
          aria-label={group.heading}
        >
          {withTypes(group.plants, ranked).map(({ crop, types }) => (
            <li key={crop.id}>
              {card(crop)}
              {types.length > 0 && (
                <ul className="plain-list plant-types" aria-label={`Types of ${crop.name}`}>
                  {types.map((type) => (
                    <li key={type.id}>{card(type)}</li>
                  ))}
                </ul>
              )}
            </li>
          ))}
        </ul>
      </section>
    ));
}
