import { useEffect, useRef } from 'react';
import { errorMessage } from '../../api/errors';
import { updateObject } from '../../api/objects';
import type { GardenObject, ObjectPatch } from '../../api/types';
import { InlineField } from '../../ui/InlineField';
import { showToast } from '../../ui/toast';
import { formatLength, lengthHelp, parseLength, round } from '../measure/lengths';
import { usePlanner } from '../planner/context';
import { useEdit } from '../planner/useEdit';

export function ObjectFields({ object }: { object: GardenObject }) {
  const { units } = usePlanner().garden;
  const update = useEdit((patch: ObjectPatch) => updateObject(object.id, patch), {
    ownErrors: true,
  });
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  // A field saves as it is left, so it may be gone by the time that the answer comes.
  const save = (patch: ObjectPatch): Promise<string | undefined> =>
    update.mutateAsync(patch).then(
      () => undefined,
      (error: unknown) => {
        const text = `${object.name} wasn’t saved. ${errorMessage(error)}`;
        const action = { label: 'Try again', run: () => void save(patch) };
        if (!isShown.current) showToast({ text, failed: true, action });
        return errorMessage(error);
      },
    );

  const size = (field: 'widthCm' | 'heightCm') => ({
    value: formatLength(object[field], units),
    onCommit(text: string) {
      const cm = parseLength(text, units);
      return cm ? save({ [field]: cm }) : lengthHelp(units);
    },
  });

  // An object can be dragged past the boundary, so a position may be negative.
  const position = (field: 'xCm' | 'yCm') => ({
    value: (object[field] < 0 ? '-' : '') + formatLength(Math.abs(object[field]), units),
    onCommit(text: string) {
      const cm = parseLength(text.replace(/^\s*-/, ''), units);
      if (cm === null) return lengthHelp(units);
      return save({ [field]: /^\s*-/.test(text) ? -cm : cm });
    },
  });

  function rotate(text: string) {
    const degrees = Number(text.replace(/°\s*$/, '').replace(',', '.'));
    if (!Number.isFinite(degrees)) return 'Type degrees clockwise, such as 30.';
    return save({ rotationDeg: round(((degrees % 360) + 360) % 360, 4) });
  }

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
        <InlineField
          label="Rotation"
          value={`${round(object.rotationDeg, 1)}°`}
          onCommit={rotate}
        />
        <InlineField label="Width" {...size('widthCm')} />
        <InlineField label="Length" {...size('heightCm')} />
        <InlineField label="Centre from west" {...position('xCm')} />
        <InlineField label="Centre from north" {...position('yCm')} />
      </div>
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
