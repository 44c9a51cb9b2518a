// Asks what a plant's name in an imported file really is: a variety, another name for a known
// plant, or a new plant.
import { useId, useState } from 'react';
import type { ImportReport } from '../../../api/importing';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Checkbox } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { PlantField } from '../../plants/PlantField';
import {
  type Correction,
  type Corrections,
  correctionKeyFor,
  type MatchedName,
  sharedCrop,
  withCropCorrection,
  withoutCorrection,
} from './corrections';

const WAYS = [
  { way: 'varietyOf', label: 'A variety of a plant that Pansy has' },
  { way: 'plant', label: 'Another name for a plant that Pansy has' },
  { way: 'new', label: 'A new plant of its own' },
] as const;

type Way = (typeof WAYS)[number]['way'];

interface Props {
  name: MatchedName;
  report: ImportReport;
  gardenId?: number;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
  onClose: () => void;
}

export function CorrectionDialog({
  name,
  report,
  gardenId,
  corrections,
  onCorrect,
  onClose,
}: Props) {
  const radioGroup = useId();
  const crop = sharedCrop(report, name.text);
  const earlierKey = correctionKeyFor(corrections, report, name.text);
  const earlierCorrection = earlierKey === undefined ? undefined : corrections[earlierKey];
  const [earlierWay, earlierPlantId = ''] = earlierCorrection?.split(':') ?? [];
  const [way, setWay] = useState<Way>(
    WAYS.find((option) => option.way === earlierWay)?.way ?? 'varietyOf',
  );
  const [plantId, setPlantId] = useState(earlierPlantId);
  const [wholeCrop, setWholeCrop] = useState(crop !== undefined && earlierKey === crop);
  const [error, setError] = useState<string>();
  // Only "a variety of" can apply to a whole crop, because it lets each row keep its own variety.
  const offersWholeCrop = crop !== undefined && way === 'varietyOf';

  function finish(next: Corrections) {
    onCorrect(next);
    onClose();
  }

  function submit() {
    if (way !== 'new' && !plantId) return setError('Choose a plant.');
    const correction: Correction = way === 'new' ? way : `${way}:${Number(plantId)}`;
    if (offersWholeCrop && wholeCrop) finish(withCropCorrection(corrections, crop, correction));
    else finish({ ...corrections, [name.text]: correction });
  }

  return (
    <Dialog
      title={`What is “${name.text}”?`}
      description={`It is taken for ${name.name}.`}
      onClose={onClose}
    >
      <Form onSubmit={submit} noValidate>
        <fieldset className="stack tight" aria-label="It is">
          {WAYS.map((option) => (
            <label key={option.way} className="row">
              <input
                className="checkbox"
                type="radio"
                name={radioGroup}
                checked={way === option.way}
                onChange={() => setWay(option.way)}
              />
              {option.label}
            </label>
          ))}
        </fieldset>
        {way !== 'new' && (
          <PlantField
            label="Plant"
            gardenId={gardenId}
            error={error}
            value={plantId}
            onValue={(id) => {
              setPlantId(id);
              setError(undefined);
            }}
          />
        )}
        {offersWholeCrop && (
          <Checkbox
            label={`So is every other variety of “${crop}”`}
            value={wholeCrop}
            onValue={setWholeCrop}
          />
        )}
        <div className="row wrap end">
          {earlierKey !== undefined && (
            <Button onClick={() => finish(withoutCorrection(corrections, earlierKey))}>
              Let Pansy choose
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Apply
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
