// One crop in "To sow now", with its types folded away under it. The gardener's own types show.
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { WithTypes } from '../../../model/plants/types';
import { isMine } from '../../../model/season/stockedPlant';
import type { DayRange } from '../../../model/time/dates';
import { counted } from '../../../ui/words';
import { PlantGlyph } from '../../plants/PlantGlyph';
import { SeedBadge } from '../sowing/SeedBadge';
import type { Sowable, Timing } from './sowable';
import { windowsInWords } from './windowWords';

const TIMING_WORDS: Partial<Record<Timing, string>> = { best: 'Best time', closing: 'Last chance' };

interface Props {
  week: DayRange;
  onChoose: (plantId: number) => void;
}

export function SowableCrop({ crop, types, ...props }: Props & WithTypes<Sowable>) {
  const [isOpen, setIsOpen] = useState(false);
  const mine = types.filter(({ plant }) => isMine(plant));
  const others = types.filter(({ plant }) => !isMine(plant));
  const rows = (list: Sowable[]) =>
    list.map((type) => <SowableButton key={type.plant.id} {...type} {...props} />);
  return (
    <li>
      <SowableButton {...crop} {...props} />
      {types.length > 0 && (
        <div className="sow-types">
          {rows(mine)}
          {others.length > 0 && (
            <button
              type="button"
              className="sow-types-toggle"
              aria-expanded={isOpen}
              onClick={() => setIsOpen(!isOpen)}
            >
              {counted(others.length, mine.length > 0 ? 'other type' : 'type')}
              <span className="visually-hidden"> of {crop.plant.name}</span>
              {isOpen ? <ChevronUp /> : <ChevronDown />}
            </button>
          )}
          {isOpen && rows(others)}
        </div>
      )}
    </li>
  );
}

function SowableButton({ plant, windows, timing, week, onChoose }: Props & Sowable) {
  return (
    <button
      type="button"
      className="list-button"
      title="Where should it go?"
      onClick={() => onChoose(plant.id)}
    >
      <PlantGlyph plant={plant} />
      <span className="grow">
        <span className="row">
          <span className="truncate">{plant.name}</span>
          <SeedBadge plant={plant} />
          {plant.grown && plant.seedLotId === undefined && (
            <span className="badge">Grown here</span>
          )}
        </span>
        {windowsInWords(plant, windows, week).map((line) => (
          <span key={line} className="sow-days muted small">
            {line}
          </span>
        ))}
      </span>
      {TIMING_WORDS[timing] && (
        <span className={`sow-timing ${timing}`}>{TIMING_WORDS[timing]}</span>
      )}
    </button>
  );
}
