// One row of the timeline: a bed's name, and a bar for each of its crops. Crops that grow at the
// same time lie in lanes, one under another.
import { type CSSProperties, type Dispatch, memo, useEffect, useRef } from 'react';
import type { GardenObject } from '../../../api/types';
import type { Crop } from '../../../model/plan/crops';
import type { Day, DayRange } from '../../../model/time/dates';
import { standsForObject } from '../../../model/view/shortcutTarget';
import type { ViewAction } from '../../../model/view/view';
import { inLanes } from './bars';
import { CropBar } from './CropBar';
import type { OpenCrop } from './CropDialog';

interface Props {
  bed: GardenObject;
  crops: Crop[] | undefined;
  range: DayRange;
  today: Day;
  canEdit: boolean;
  selected: boolean;
  selectedPlantingIds: number[];
  dispatch: Dispatch<ViewAction>;
  onOpen: (crop: OpenCrop) => void;
}

/** It doesn't depend on the day shown, so moving the date slider doesn't render it again. */
export const BedRow = memo(function BedRow(props: Props) {
  const { bed, crops = [], range, today, canEdit, selected, dispatch, onOpen } = props;
  const isSelected = (crop: Crop) =>
    crop.plantingIds.some((id) => props.selectedPlantingIds.includes(id));
  const placed = inLanes(crops, range, today);
  const lanes = Math.max(1, ...placed.map(({ lane }) => lane + 1));
  const select = () => dispatch({ type: 'select', ids: [bed.id] });

  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // A bed that is selected on the plan scrolls into view. A row that is being worked in doesn't,
    // since it must stay under the pointer.
    if (selected && !row.current?.matches(':focus-within'))
      row.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  return (
    <li ref={row} className="timeline-row" data-selected={selected} {...standsForObject(bed.id)}>
      <button type="button" className="timeline-bed" aria-pressed={selected} onClick={select}>
        <span className="truncate" title={bed.name}>
          {bed.name}
        </span>
      </button>
      <div className="timeline-track" style={{ '--lanes': lanes } as CSSProperties}>
        {placed.length === 0 && <span className="timeline-free muted small">Free</span>}
        {placed.map(({ crop, lane }) => (
          <CropBar
            key={crop.id}
            {...{ bed, crop, lane, range, today, canEdit }}
            selected={isSelected(crop)}
            onTap={() => dispatch({ type: 'select', ids: [], plantingIds: crop.plantingIds })}
            onOpen={() => onOpen({ crop, bedName: bed.name })}
          />
        ))}
      </div>
    </li>
  );
});
