import type { GardenObject, ObjectUpdate } from '../../../api/types';
import { KIND_LABELS } from '../../../model/edits/presets';
import { usePlanner } from '../../../model/view/usePlanner';
import { useCommit } from '../../../model/writes/useCommit';
import { useFieldSave } from '../../../model/writes/useFieldSave';
import { SelectField } from '../../../ui/Field';
import { InlineField } from '../../../ui/InlineField';
import { AngleField, LengthField } from '../fields/measureFields';

export function ObjectFields({ object }: { object: GardenObject }) {
  const { units } = usePlanner().garden;
  const commit = useCommit();
  const saveField = useFieldSave(object.name);
  const update = (body: ObjectUpdate) => ({ op: 'updateObject' as const, id: object.id, body });
  const save = (body: ObjectUpdate) => saveField(update(body));
  const length = (field: 'widthCm' | 'heightCm' | 'xCm' | 'yCm' | 'elevationCm') => ({
    units,
    cm: object[field],
    onSave: (cm: number) => save({ [field]: cm }),
  });

  return (
    <section className="stack tight">
      <h3>Size and place</h3>
      <div className="pair">
        <InlineField
          label="Name"
          value={object.name}
          maxLength={200}
          onCommit={(name) => (name.trim() ? save({ name }) : 'Give it a name.')}
        />
        <SelectField
          label="Kind"
          options={KIND_LABELS}
          value={object.kind}
          onValue={(kind) => commit({ operations: [update({ kind })] })}
        />
      </div>
      <fieldset className="pair" disabled={object.locked}>
        <LengthField label="Width" measures="size" {...length('widthCm')} />
        <LengthField label="Length" measures="size" {...length('heightCm')} />
        <LengthField label="Centre from west" measures="position" {...length('xCm')} />
        <LengthField label="Centre from north" measures="position" {...length('yCm')} />
        <AngleField
          label="Rotation"
          degrees={object.rotationDeg}
          onSave={(rotationDeg) => save({ rotationDeg })}
        />
        <LengthField label="Height" measures="height" {...length('elevationCm')} />
      </fieldset>
      <InlineField
        label="Notes"
        multiline
        maxLength={20_000}
        value={object.notes}
        onCommit={(notes) => save({ notes })}
      />
    </section>
  );
}
