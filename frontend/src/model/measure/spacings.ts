// Writes a plant's spacing or height as a seed packet would.
import type { Units } from '../../api/types';
import { INCH } from '../../api/units';
import { formatLength, round } from './lengths';

/** In inches, the roundest first. */
const STEPS = [12, 6, 1, 0.5, 0.25];
/** A figure may move by this share of itself, or by this much, to become a round one. */
const SLACK = { share: 0.025, inches: 0.2 };
const MOST_INCHES = 36;

/** The catalog is in round centimetres, and 45 cm stands for 18 in. What was typed in inches stays. */
function roundInches(inches: number): number {
  const wasTypedInInches = Math.abs(inches * 20 - Math.round(inches * 20)) < 0.001;
  if (wasTypedInInches) return inches;
  const slack = Math.max(inches * SLACK.share, SLACK.inches);
  for (const step of STEPS) {
    const rounded = Math.round(inches / step) * step;
    if (rounded > 0 && Math.abs(rounded - inches) <= slack) return rounded;
  }
  return Math.round(inches);
}

/** Such as "45 cm", "18 in" or "5 ft". */
export function formatSpacing(cm: number, units: Units): string {
  if (units === 'metric') return formatLength(cm, units);
  const inches = round(roundInches(cm / INCH), 2);
  return inches <= MOST_INCHES ? `${inches} in` : formatLength(inches * INCH, units);
}
