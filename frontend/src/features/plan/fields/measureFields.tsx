// Fields for a length and for an angle. Each reads what is typed, and saves it on Enter or on
// leaving.

import { MIN_SIDE_CM, MIN_SPACING_CM, SIDE_CM } from '../../../api/limits';
import type { Units } from '../../../api/types';
import { formatLength, lengthHelp, parseLength, round } from '../../../model/measure/lengths';
import { plainMarks } from '../../../model/measure/marks';
import { parseNumber } from '../../../model/measure/numbers';
import { formatSpacing } from '../../../model/measure/spacings';
import { normaliseDegrees } from '../../../model/plan/geometry';
import { InlineField, type TextEdit } from '../../../ui/InlineField';
import type { DraftName } from '../../../ui/keptDrafts';

/** Saves a value, and resolves to the reason if that is refused. */
type Save = (value: number, edit: TextEdit) => Promise<string | undefined>;

/** The least that each may be. An object can lie past the boundary, so a position may be negative. */
const LEAST_CM = { size: MIN_SIDE_CM, spacing: MIN_SPACING_CM, height: 0, position: -SIDE_CM };

function splitSign(typed: string) {
  const text = plainMarks(typed);
  return { sign: text.startsWith('-') ? -1 : 1, unsigned: text.replace(/^[-+]/, '') };
}

interface LengthProps {
  label: string;
  cm: number;
  units: Units;
  measures: keyof typeof LEAST_CM;
  keptAs?: DraftName;
  onSave: Save;
}

export function LengthField({ label, cm, units, measures, keptAs, onSave }: LengthProps) {
  function commit(typed: string, edit: TextEdit) {
    const { sign, unsigned } = splitSign(typed);
    const amount = parseLength(unsigned, units, measures === 'spacing' ? 'spacing' : 'size');
    const least = LEAST_CM[measures];
    if (amount === null) return lengthHelp(units);
    const length = sign * amount;
    if (least > 0 && length <= 0) return lengthHelp(units);
    if (length < least || length > SIDE_CM) {
      return `Type a length from ${formatLength(least, units)} to ${formatLength(SIDE_CM, units)}.`;
    }
    return onSave(length, edit);
  }

  const format = measures === 'spacing' || measures === 'height' ? formatSpacing : formatLength;
  return <InlineField label={label} value={format(cm, units)} keptAs={keptAs} onCommit={commit} />;
}

interface AngleProps {
  label: string;
  degrees: number;
  keptAs: DraftName;
  onSave: Save;
}

export function AngleField({ label, degrees, keptAs, onSave }: AngleProps) {
  function commit(typed: string, edit: TextEdit) {
    const { sign, unsigned } = splitSign(typed);
    const turn = parseNumber(unsigned.replace(/(°|º|deg|degrees?)$/i, ''));
    if (turn === null) return 'Type degrees clockwise, such as 30.';
    return onSave(normaliseDegrees(sign * turn), edit);
  }
  return (
    <InlineField label={label} value={`${round(degrees, 1)}°`} keptAs={keptAs} onCommit={commit} />
  );
}
