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
  correctedAs,
  type MatchedName,
  sharedCrop,
  withCrop,
  without,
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

/** Asks what one name in the file really is. */
export function CorrectionDialog({
  name,
  report,
  gardenId,
  corrections,
  onCorrect,
  onClose,
}: Props) {
  const group = useId();
  const crop = sharedCrop(report, name.text);
  const corrected = correctedAs(corrections, report, name.text);
  const before = corrected === undefined ? undefined : corrections[corrected];
  const [wayBefore, plantBefore = ''] = before?.split(':') ?? [];
  const [way, setWay] = useState<Way>(
    WAYS.find((one) => one.way === wayBefore)?.way ?? 'varietyOf',
  );
  const [plantId, setPlantId] = useState(plantBefore);
  const [wholeCrop, setWholeCrop] = useState(crop !== undefined && corrected === crop);
  const [error, setError] = useState<string>();
  // As another name for a plant, this row would lose its variety, and the crop's other rows would not.
  const offersWholeCrop = crop !== undefined && way === 'varietyOf';

  function finish(next: Corrections) {
    onCorrect(next);
    onClose();
  }

  function submit() {
    if (way !== 'new' && !plantId) return setError('Choose a plant.');
    const correction: Correction = way === 'new' ? way : `${way}:${Number(plantId)}`;
    if (offersWholeCrop && wholeCrop) finish(withCrop(corrections, crop, correction));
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
          {WAYS.map((one) => (
            <label key={one.way} className="row">
              <input
                className="checkbox"
                type="radio"
                name={group}
                checked={way === one.way}
                onChange={() => setWay(one.way)}
              />
              {one.label}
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
          {corrected !== undefined && (
            <Button onClick={() => finish(without(corrections, corrected))}>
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
