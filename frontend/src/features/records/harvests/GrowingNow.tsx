// The crops that are growing today, as chips on the harvest form. One tap fills in both the crop
// and its bed.
import { useState } from 'react';
import { useMediaQuery } from '../../../ui/hooks';
import { PlantGlyph } from '../../plants/PlantGlyph';
import type { GrowingCrop } from './growing';

interface Props {
  crops: GrowingCrop[];
  isChosen: (crop: GrowingCrop) => boolean;
  onChoose: (crop: GrowingCrop) => void;
}

export function GrowingNow({ crops, isChosen, onChoose }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const shownAtFirst = useMediaQuery('(max-width: 559px)') ? 4 : 10;
  if (crops.length === 0) return null;
  // A "1 more" button would take as much room as the crop itself.
  const shown = showsAll || crops.length <= shownAtFirst + 1 ? crops : crops.slice(0, shownAtFirst);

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
          <button type="button" className="text-button small" onClick={() => setShowsAll(true)}>
            {crops.length - shown.length} more
          </button>
        )}
      </div>
    </fieldset>
  );
}
