import { useState } from 'react';
import type { Plant } from '../../api/types';
import { Button } from '../../ui/Button';
import { formatLength } from '../measure/lengths';
import { ObjectList } from '../objects/ObjectList';
import { usePlanner } from '../planner/context';
import { takesPlants } from '../planner/scene';
import { FillForm } from './FillForm';
import { PlantGlyph } from './PlantGlyph';
import { PlantPicker } from './PlantPicker';

export function PlantsTab() {
  const { garden, selection } = usePlanner();
  const [plant, setPlant] = useState<Plant | null>(null);
  const bed = selection.find(({ object }) => takesPlants(object));

  return (
    <div className="tab-body stack">
      <h2>{bed ? `Plant in ${bed.object.name}` : 'What shall we grow?'}</h2>
      {plant ? (
        <>
          <div className="row">
            <PlantGlyph plant={plant} />
            <div className="grow">
              <strong className="truncate">{plant.name}</strong>
              <p className="muted small">{formatLength(plant.spacingCm, garden.units)} apart</p>
            </div>
            <Button small aria-label="Change plant" onClick={() => setPlant(null)}>
              Change
            </Button>
          </div>
          {bed ? (
            <FillForm
              key={bed.object.id}
              bed={bed}
              plant={plant}
              onPlanted={() => setPlant(null)}
            />
          ) : (
            <ObjectList onlyBeds />
          )}
        </>
      ) : (
        <PlantPicker onPick={setPlant} />
      )}
    </div>
  );
}
