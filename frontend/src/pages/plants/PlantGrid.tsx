// The catalog's plants as cards, under headings.
import { useQuery } from '@tanstack/react-query';
import { Bean } from 'lucide-react';
import { seedLotsQuery } from '../../api/seeds';
import type { Plant, Units } from '../../api/types';
import { PlantGlyph } from '../../features/plants/PlantGlyph';
import { formatLength } from '../../model/measure/lengths';
import { groupByCategory } from '../../model/plants/groups';
import { hasSeedLeft } from '../../model/records/seedAmounts';

interface Props {
  plants: Plant[];
  /** Best match first, rather than under headings. */
  ranked: boolean;
  units: Units;
  onShow: (plant: Plant) => void;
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

  return groups
    .filter((group) => group.plants.length > 0)
    .map((group) => (
      <section key={group.heading} className="stack">
        <h2>{group.heading}</h2>
        <ul className="plain-list plant-grid" aria-label={group.heading}>
          {group.plants.map((plant) => (
            <li key={plant.id}>
              <button type="button" className="plant-card" onClick={() => onShow(plant)}>
                <PlantGlyph plant={plant} />
                <span className="grow">
                  <strong>{plant.name}</strong>
                  <span className="row muted small">
                    <span className="grow truncate">
                      {formatLength(plant.spacingCm, units)} apart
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
            </li>
          ))}
        </ul>
      </section>
    ));
}
