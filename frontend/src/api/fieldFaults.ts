// The app's words for what is wrong with a field. The server gives each fault as data, with lengths
// in centimetres and weights in grams, so that they can be shown here in the garden's units.
// `tests/cases/field_faults.json` holds these words and the server's to each other.
import type { components } from './schema.gen';
import type { Units } from './types';
import { FOOT, INCH, OUNCE, POUND } from './units';

export type FieldFault = components['schemas']['FieldFault'];
type OutOfRange = Extract<FieldFault, { kind: 'outOfRange' }>;

const VALUE_TYPES: Record<components['schemas']['ValueType'], string> = {
  null: 'null',
  boolean: 'true or false',
  number: 'a number',
  wholeNumber: 'a whole number',
  string: 'a string',
  list: 'a list',
  object: 'an object',
  point: 'a pair of numbers',
  day: 'a day, such as 2027-05-31',
  timeOfDay: 'a time of day, such as 14:30',
  instant: 'an instant, such as 2027-05-31T14:30:00Z',
};

/**
 * The words that follow a field's name, such as "must not be empty". Undefined for a kind of fault
 * that only a newer server knows.
 */
export function faultInWords(fault: FieldFault, units: Units): string | undefined {
  switch (fault.kind) {
    case 'required':
      return 'is required';
    case 'empty':
      return 'must not be empty';
    case 'wrongType': {
      const expected = `must be ${VALUE_TYPES[fault.expected]}`;
      return fault.found ? `${expected}, not ${VALUE_TYPES[fault.found]}` : expected;
    }
    case 'negative':
      return `must not be negative, as ${fault.value} is`;
    case 'outOfRange':
      return rangeInWords(fault, units);
    case 'tooLong':
      return `must be at most ${fault.max.toLocaleString()} characters`;
    case 'tooMany':
      return `must have at most ${fault.max.toLocaleString()} items`;
    case 'oneOf':
      return `must be one of: ${fault.allowed.join(', ')}`;
    case 'unknownField':
      if (fault.allowed.length === 0) return 'is an unknown field';
      return `is an unknown field (the fields are ${fault.allowed.join(', ')})`;
    case 'other':
      return fault.message;
  }
}

/** `Math.ceil` or `Math.floor`. */
type Rounding = (value: number) => number;

/**
 * In feet or pounds a bound is no round number. It is rounded into the range, so that what is shown
 * is allowed.
 */
function rangeInWords({ min, max, measure }: OutOfRange, units: Units): string {
  const between = (least: string, most: string) => `must be between ${least} and ${most}`;
  switch (measure) {
    case 'number':
      return between(numberBound(min), numberBound(max));
    case 'length':
      return between(lengthBound(min, units, Math.ceil), lengthBound(max, units, Math.floor));
    case 'weight':
      return between(weightBound(min, units, Math.ceil), weightBound(max, units, Math.floor));
    case 'coordinate':
      return `must be within ${lengthBound(max, units, Math.floor)} of the origin`;
    case 'year':
      return `must be in the years ${min} to ${max}`;
  }
}

/** A number of four digits has no comma, as it may be a year. */
const numberBound = (value: number) => (value >= 10_000 ? value.toLocaleString() : String(value));

function lengthBound(cm: number, units: Units, round: Rounding): string {
  if (units === 'metric') {
    if (cm >= 100_000) return `${cm / 100_000} km`;
    return cm >= 100 ? `${cm / 100} m` : `${cm} cm`;
  }
  if (cm >= 10 * FOOT) return `${round(cm / FOOT).toLocaleString()} ft`;
  return `${round((cm / INCH) * 10) / 10} in`;
}

function weightBound(grams: number, units: Units, round: Rounding): string {
  if (units === 'metric') return grams >= 1000 ? `${numberBound(grams / 1000)} kg` : `${grams} g`;
  if (grams >= 10 * POUND) return `${round(grams / POUND).toLocaleString()} lb`;
  return `${round((grams / OUNCE) * 10) / 10} oz`;
}
