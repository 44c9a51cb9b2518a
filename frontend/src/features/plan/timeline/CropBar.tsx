// A crop's bar on the timeline, from planting to clearing. An editor can move the whole bar or
// either end, and each of those three is a slider to the keyboard and to a screen reader.
import './cropBar.css';
import type { CSSProperties } from 'react';
import type { GardenObject } from '../../../api/types';
import { type Crop, formatEnd, formatStay } from '../../../model/plan/crops';
import { type Day, type DayRange, daysBetween, formatDay } from '../../../model/time/dates';
import { standsForPlantings } from '../../../model/view/shortcutTarget';
import { counted } from '../../../ui/words';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { daysIn, endOf, type Grip, percentAt } from './bars';
import { useBarGesture } from './useBarGesture';

interface Props {
  bed: GardenObject;
  crop: Crop;
  lane: number;
  range: DayRange;
  today: Day;
  canEdit: boolean;
  selected: boolean;
  onTap: () => void;
  onOpen: () => void;
}

export function CropBar({ bed, lane, canEdit, selected, ...gesture }: Props) {
  const { crop, range, today, onTap } = gesture;
  const { dates, changing, handlers } = useBarGesture(gesture);
  const end = endOf(dates, today);
  const left = percentAt(dates.plantedOn, range);
  const right = end ? percentAt(end, range) : 100;
  const name = `${crop.plant.name} in ${bed.name}`;
  const stay = formatStay(dates);
  const beginsBefore = dates.plantedOn < range.from;
  const endsAfter = end !== null && daysBetween(range.to, end) > 1;

  const sliderProps = (grip: Grip, label: string, day: Day | null, text: string) => ({
    role: 'slider',
    tabIndex: 0,
    'aria-label': label,
    'aria-valuemin': 0,
    'aria-valuemax': daysIn(range),
    'aria-valuenow': Math.round((percentAt(day ?? range.to, range) / 100) * daysIn(range)),
    'aria-valuetext': text,
    'aria-describedby': 'timeline-help',
    ...handlers(grip),
  });

  const faceProps = {
    className: 'crop-face',
    title: `${crop.plant.name}, ${counted(crop.count, 'plant')}, ${stay}`,
    children: (
      <>
        <PlantGlyph plant={crop.plant} />
        <span className="truncate">{crop.plant.name}</span>
      </>
    ),
  };
  const style = {
    left: `${left}%`,
    width: `${right - left}%`,
    '--lane': lane,
    '--crop': crop.plant.color,
  } as CSSProperties;

  return (
    <div
      className="crop-bar"
      style={style}
      data-selected={selected}
      {...standsForPlantings(crop.plantingIds)}
      data-begins-before={beginsBefore}
      data-runs-on={endsAfter || end === null}
      data-estimated={dates.removedOn === null}
    >
      {canEdit ? (
        <>
          <div {...faceProps} {...sliderProps('whole', name, dates.plantedOn, stay)} />
          {(!beginsBefore || changing) && (
            <div
              className="crop-grip start"
              {...sliderProps(
                'start',
                `Start of ${name}`,
                dates.plantedOn,
                formatDay(dates.plantedOn),
              )}
            />
          )}
          {(!endsAfter || changing) && (
            <div
              className="crop-grip end"
              {...sliderProps('end', `End of ${name}`, end, formatEnd(dates) ?? 'No end')}
            />
          )}
        </>
      ) : (
        <button type="button" {...faceProps} aria-label={`${name}, ${stay}`} onClick={onTap} />
      )}
      {changing && (
        <span className="crop-readout" data-side={left > 100 - right ? 'end' : 'start'}>
          {stay}
        </span>
      )}
    </div>
  );
}
