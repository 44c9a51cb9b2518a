// Readers for the kinds of value that forms ask for. Each turns a field's text into a value, and has
// the help to show when it can't.
import type { Units } from '../../api/types';
import type { Reader } from '../../ui/useDraft';
import { webAddress } from '../addresses/webAddress';
import { parseLength } from './lengths';
import { parseNumber } from './numbers';

const numberWhere = (fits: (value: number) => boolean, help: string): Reader<number> => ({
  parse(text) {
    const value = parseNumber(text);
    return value !== null && fits(value) ? value : null;
  },
  help,
});

export const NUMBER = numberWhere(() => true, 'Type a number, such as 12 or 2.5.');
export const WHOLE = numberWhere(
  (value) => Number.isInteger(value) && value < 2 ** 31,
  'Type a whole number, such as 12.',
);
export const YEAR = numberWhere(
  (value) => Number.isInteger(value) && value >= 1900 && value < 3000,
  'Type a year in full, such as 2025.',
);
export const PERCENT: Reader<number> = {
  parse(text) {
    const value = parseNumber(text.replace(/%$/, ''));
    return value !== null && value > 0 && value <= 100 ? value : null;
  },
  help: 'Type a percentage above 0, up to 100.',
};
export const LINK: Reader<string> = {
  parse: webAddress,
  help: 'Use a web address that starts with https:// or http://.',
};

export const spacingIn = (units: Units): Reader<number> => ({
  parse: (text) => parseLength(text, units, 'spacing') || null,
  help: `Type a length above zero, such as ${units === 'metric' ? '30 cm' : '12 in'}.`,
});
