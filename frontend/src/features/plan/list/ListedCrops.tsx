// A bed's crops in the plan's list view: what grows on the day shown and later, with its past
// folded away.
import { CalendarRange, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { type Crop, formatStay } from '../../../model/plan/crops';
import { standsForPlantings } from '../../../model/view/shortcutTarget';
import { usePlanner } from '../../../model/view/usePlanner';
import { IconButton } from '../../../ui/Button';
import { counted } from '../../../ui/words';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { OverBadge } from '../planting/OverBadge';
import { CropDialog } from '../timeline/CropDialog';
import { useDeleteCrop } from '../timeline/useCropEdits';

interface Props {
  bedName: string;
  crops: Crop[];
  /** Is called before a crop is deleted, since the button with the focus goes with it. */
  onLeaving: () => void;
}

export function ListedCrops({ bedName, crops, onLeaving }: Props) {
  const { date, canEdit } = usePlanner();
  const [open, setOpen] = useState<Crop | null>(null);
  const remove = useDeleteCrop();
  const isOver = ({ removedOn }: Crop) => removedOn !== null && removedOn <= date;
  const past = crops.filter(isOver);
  const nowAndLater = crops.filter((crop) => !isOver(crop));

  const cropList = (label: string, listed: Crop[]) =>
    listed.length > 0 && (
      <ul className="plain-list" aria-label={label}>
        {listed.map((crop) => (
          <li key={crop.id} className="row listed-crop" {...standsForPlantings(crop.plantingIds)}>
            <PlantGlyph plant={crop.plant} />
            <p className="grow">
              <strong>{crop.plant.name}</strong>{' '}
              {crop.plantedOn > date && <span className="badge">Later</span>}
              <OverBadge crop={crop} day={date} />{' '}
              <span className="muted small">
                {counted(crop.count, 'plant')}, {formatStay(crop)}
              </span>
            </p>
            {canEdit && (
              <div className="listed-actions">
                <IconButton
                  label={`Dates of ${crop.plant.name} in ${bedName}`}
                  icon={CalendarRange}
                  onClick={() => setOpen(crop)}
                />
                <IconButton
                  label={`Delete ${crop.plant.name} from ${bedName}`}
                  icon={Trash2}
                  onClick={() => {
                    onLeaving();
                    void remove(crop);
                  }}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
    );

  return (
    <>
      {nowAndLater.every(({ plantedOn }) => plantedOn > date) && (
        <p className="small">Nothing grows here on this day.</p>
      )}
      {cropList(`Growing in ${bedName}`, nowAndLater)}
      {past.length > 0 && (
        <details>
          <summary className="small muted">{counted(past.length, 'earlier crop')}</summary>
          {cropList(`Grown earlier in ${bedName}`, past)}
        </details>
      )}
      {open && canEdit && (
        <CropDialog crop={open} bedName={bedName} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
