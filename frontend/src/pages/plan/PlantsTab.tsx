// The Plants tab, where a gardener picks a plant and then how to plant it.
import { useRef } from 'react';
import type { Plant } from '../../api/types';
import { LengthField } from '../../features/plan/fields/measureFields';
import { ObjectList } from '../../features/plan/objects/ObjectList';
import { FillForm } from '../../features/plan/planting/FillForm';
import { PlantPicker } from '../../features/plan/planting/PlantPicker';
import { PlantGlyph } from '../../features/plants/PlantGlyph';
import { ToolSeed } from '../../features/records/seeds/SeedFrom';
import { GoToSeason } from '../../features/season/sowing/GoToSeason';
import { StartField } from '../../features/season/sowing/StartField';
import { formatSpacing } from '../../model/measure/spacings';
import { takesPlants } from '../../model/plan/scene';
import { usePlanner } from '../../model/view/usePlanner';
import { startFor } from '../../model/view/view';
import { Button } from '../../ui/Button';

const WAYS_TO_PLANT = [
  { tool: 'row', label: 'One or a row' },
  { tool: 'patch', label: 'Patch' },
  { tool: 'select', label: 'Fill a bed' },
] as const;

const ADVICE = {
  row: 'Click in a bed for one plant, or drag along a line for a row.',
  patch: 'Drag a box in a bed. The plants fill it, clear of what grows there.',
};

export function PlantsTab() {
  const { garden, selection, date, view, dispatch } = usePlanner();
  const { plant, tool, filling } = view;
  const body = useRef<HTMLDivElement>(null);
  const bed = selection.find(({ object }) => takesPlants(object));
  const byHand = tool === 'row' || tool === 'patch' ? tool : undefined;
  const setPlant = (plant: Plant | null) =>
    dispatch({ type: 'toolOptions', options: { plant, spacingCm: null, start: null } });

  function chooseWay(way: (typeof WAYS_TO_PLANT)[number]['tool']) {
    dispatch({ type: 'tool', tool: way });
    dispatch({ type: 'toolOptions', options: { filling: way === 'select' } });
  }

  async function saveSpacing(spacingCm: number) {
    dispatch({ type: 'toolOptions', options: { spacingCm } });
    // The spacing is only an option of the tool, so nothing can refuse it.
    return undefined;
  }

  function pick(picked: Plant) {
    setPlant(picked);
    // The list may have been scrolled far down, and the form takes its place.
    body.current?.parentElement?.scrollTo(0, 0);
    // With a bed selected, filling it is the likeliest wish.
    chooseWay(byHand ?? (bed ? 'select' : 'row'));
  }

  return (
    <div ref={body} className="tab-body stack">
      <h2>{bed && !byHand ? `Plant in ${bed.object.name}` : 'What shall we grow?'}</h2>
      {plant ? (
        <>
          <div className="row">
            <PlantGlyph plant={plant} />
            <div className="grow">
              <strong className="truncate">{plant.name}</strong>
              <p className="muted small">{formatSpacing(plant.spacingCm, garden.units)} apart</p>
            </div>
            <Button small aria-label="Change plant" onClick={() => setPlant(null)}>
              Change
            </Button>
          </div>
          <fieldset className="ways" aria-label="How to plant">
            {WAYS_TO_PLANT.map((way) => (
              <button
                key={way.tool}
                type="button"
                aria-pressed={way.tool === (filling ? 'select' : byHand)}
                onClick={() => chooseWay(way.tool)}
              >
                {way.label}
              </button>
            ))}
          </fieldset>
          <GoToSeason plantId={plant.id} objectId={bed?.object.id} />
          <ToolSeed plant={plant} start={startFor(view, plant)} />
          {byHand && (
            <>
              <p>{ADVICE[byHand]}</p>
              <StartField
                plant={plant}
                value={startFor(view, plant)}
                plantedOn={date}
                onValue={(way) =>
                  dispatch({ type: 'toolOptions', options: { start: { plantId: plant.id, way } } })
                }
              />
              <LengthField
                label="Spacing"
                measures="spacing"
                units={garden.units}
                cm={view.spacingCm ?? plant.spacingCm}
                onSave={saveSpacing}
              />
            </>
          )}
          {!byHand && !filling && <p className="muted">Choose how to plant it.</p>}
          {filling && !bed && <ObjectList onlyBeds />}
          {filling && bed && (
            <FillForm
              key={bed.object.id}
              bed={bed}
              plant={plant}
              onPlanted={() => setPlant(null)}
            />
          )}
        </>
      ) : (
        <PlantPicker onPick={pick} />
      )}
    </div>
  );
}
