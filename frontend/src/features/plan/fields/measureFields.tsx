import type { Units } from '../../../api/types';
import { LONGEST_SIDE_CM, SHORTEST_SIDE_CM } from '../../../model/edits/reshape';
import { formatLength, lengthHelp, parseLength, round } from '../../../model/measure/lengths';
import { plainMarks } from '../../../model/measure/marks';
import { parseNumber } from '../../../model/measure/numbers';
import { normaliseDegrees } from '../../../model/plan/geometry';
import { InlineField } from '../../../ui/InlineField';

/** Resolves to a message when it can't. */
type Save = (value: number) => Promise<string | undefined>;

/** The least that each may be. An object can lie past the boundary, so a position may be negative. */
const LEAST_CM = { size: SHORTEST_SIDE_CM, spacing: 0.5, height: 0, position: -LONGEST_SIDE_CM };

function splitSign(typed: string) {
  const text = plainMarks(typed);
  return { sign: text.startsWith('-') ? -1 : 1, unsigned: text.replace(/^[-+]/, '') };
}

interface LengthProps {
  label: string;
  cm: number;
  units: Units;
  measures: keyof typeof LEAST_CM;
  onSave: Save;
}

export function LengthField({ label, cm, units, measures, onSave }: LengthProps) {
  const text = (length: number) => (length < 0 ? '-' : '') + formatLength(Math.abs(length), units);

  function commit(typed: string) {
    const { sign, unsigned } = splitSign(typed);
    const amount = parseLength(unsigned, units, measures === 'spacing' ? 'spacing' : 'size');
    const least = LEAST_CM[measures];
    if (amount === null) return lengthHelp(units);
    const length = sign * amount;
    if (least > 0 && length <= 0) return lengthHelp(units);
    if (length < least || length > LONGEST_SIDE_CM) {
      return `Type a length from ${text(least)} to ${text(LONGEST_SIDE_CM)}.`;
    }
    return onSave(length);
  }

  return <InlineField label={label} value={text(cm)} onCommit={commit} />;
}

export function AngleField({
  label,
  degrees,
  onSave,
}: {
  label: string;
  degrees: number;
  onSave: Save;
}) {
  function commit(typed: string) {
    const { sign, unsigned } = splitSign(typed);
    const turn = parseNumber(unsigned.replace(/(°|º|deg|degrees?)$/i, ''));
    if (turn === null) return 'Type degrees clockwise, such as 30.';
    return onSave(normaliseDegrees(sign * turn));
  }
  return <InlineField label={label} value={`${round(degrees, 1)}°`} onCommit={commit} />;
}
