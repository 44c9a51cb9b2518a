// The buttons that add a ready-made bed, pot, path or tree. The server finds it a free spot.
import { ChevronDown } from 'lucide-react';
import { hasCode } from '../../../api/errors';
import { createObject } from '../../../api/objects';
import type { Units } from '../../../api/types';
import { COMMON_SIZES, fromPreset, PRESETS, type Preset } from '../../../model/edits/presets';
import { formatLength, formatSize } from '../../../model/measure/lengths';
import { usePlanner } from '../../../model/view/usePlanner';
import { useEdit } from '../../../model/writes/useEdit';
import { Button } from '../../../ui/Button';
import { Menu, MenuItem } from '../../../ui/Menu';

function presetSize(preset: Preset, units: Units): string {
  const object = fromPreset(preset, units, []);
  if (preset.shape === 'ellipse') return `${formatLength(object.widthCm, units)} across`;
  return formatSize(object, units);
}

export function AddObject() {
  const { garden, plan, dispatch } = usePlanner();

  async function create(preset: Preset) {
    const takenNames = plan.objects.map(({ name }) => name);
    const object = fromPreset(preset, garden.units, takenNames);
    try {
      return await createObject(garden.id, object);
    } catch (error) {
      if (!hasCode(error, 'no_room')) throw error;
      // In a full garden it lands in the middle, to be resized and dragged into place.
      return createObject(garden.id, {
        ...object,
        xCm: garden.widthCm / 2,
        yCm: garden.heightCm / 2,
      });
    }
  }

  const add = useEdit(create, { announce: (object) => `Added ${object.name}` });
  const addAndSelect = (preset: Preset) =>
    add.mutate(preset, {
      onSuccess: ({ data }) => {
        dispatch({ type: 'tool', tool: 'select' });
        dispatch({ type: 'select', ids: [data.id] });
        dispatch({ type: 'tab', tab: 'details' });
      },
    });

  return (
    <section className="stack tight">
      <h3>Add</h3>
      <div className="presets" aria-busy={add.isPending}>
        {PRESETS.map((preset) => (
          <button
            key={preset.label}
            type="button"
            className="preset"
            aria-label={`Add ${preset.label.toLowerCase()}`}
            onClick={() => addAndSelect(preset)}
          >
            <preset.icon />
            {preset.label}
          </button>
        ))}
      </div>
      <Menu
        align="start"
        trigger={
          <Button small icon={ChevronDown}>
            Common sizes
          </Button>
        }
      >
        {COMMON_SIZES.map((preset) => (
          <MenuItem key={preset.label} icon={preset.icon} onSelect={() => addAndSelect(preset)}>
            <span className="grow">{preset.label}</span>
            <span className="muted small">{presetSize(preset, garden.units)}</span>
          </MenuItem>
        ))}
      </Menu>
    </section>
  );
}
