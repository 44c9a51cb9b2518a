import { useState } from 'react';
import { useMediaQuery } from '../../../ui/hooks';
import { PlantGlyph } from '../../plants/PlantGlyph';
import type { Growing } from './growing';

interface Props {
  crops: Growing[];
  isChosen: (crop: Growing) => boolean;
  onChoose: (crop: Growing) => void;
}

/** One tap fills in both the crop and its bed. */
export function GrowingNow({ crops, isChosen, onChoose }: Props) {
  const [all, setAll] = useState(false);
  const few = useMediaQuery('(max-width: 559px)') ? 4 : 10;
  if (crops.length === 0) return null;
  const shown = all || crops.length <= few + 1 ? crops : crops.slice(0, few);

  return (
    <fieldset>
      <legend className="field-label">Growing now</legend>
      <div className="record-chips growing-now">
        {shown.map((crop) => (
          <button
            key={crop.key}
            type="button"
            className="record-chip"
            aria-pressed={isChosen(crop)}
            onClick={() => onChoose(crop)}
          >
            <PlantGlyph plant={crop.plant} />
            <span className="grow">
              <span className="truncate">{crop.plant.name}</span>{' '}
              <span className="truncate muted growing-bed">{crop.object.name}</span>
            </span>
          </button>
        ))}
        {shown.length < crops.length && (
          <button type="button" className="text-button small" onClick={() => setAll(true)}>
            {crops.length - shown.length} more
          </button>
        )}
      </div>
    </fieldset>
  );
}
