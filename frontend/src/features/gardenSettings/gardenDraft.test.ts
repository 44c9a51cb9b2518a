import { expect, test } from 'vitest';
import { blankGarden, fieldsFor, fieldsInUnits, readFields } from './gardenDraft';
import { changedValues } from './gardenForm';
import { leftovers } from './leftovers';
import { readMonths, shownMonths, typedDegrees } from './temperatureDraft';

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  low: index - 2.37,
  high: index + 8.11,
}));
const BRISTOL = {
  ...blankGarden('metric', 'Europe/London'),
  latitude: 51.455,
  longitude: -2.597,
  altitudeM: 21.4,
  lastFrost: '04-20',
  temperatures: MONTHS,
};
const PHOENIX = { latitude: 33.45, longitude: -112.07 };

test('switching units changes no temperature and no altitude', () => {
  let fields = fieldsFor(BRISTOL);
  for (const units of ['imperial', 'metric', 'imperial'] as const) {
    fields = { ...fields, ...fieldsInUnits(fields, units, false) };
  }
  const { values, altitudeText } = readFields(fields, BRISTOL);
  expect([altitudeText, fields.months?.[0]?.low.text]).toEqual(['70 ft', '28']);
  expect(values && changedValues(BRISTOL, values)).toEqual({ units: 'imperial' });
});

test('correcting one month in °F leaves the others exactly as they were', () => {
  const months = shownMonths(MONTHS, 'imperial').map((month, index) =>
    index === 0 ? { ...month, low: typedDegrees('41', 'imperial') } : month,
  );
  expect(readMonths(months, 'imperial').temperatures).toEqual([
    { low: 5, high: 8.11 },
    ...MONTHS.slice(1),
  ]);
});

test.each([
  ['mild', 'low'],
  ['-80', 'low'],
  ['30', 'high'],
])('a low of %s in March is a fault of its %s', (text, extreme) => {
  const months = shownMonths(MONTHS, 'metric').map((month, index) =>
    index === 2 ? { ...month, low: typedDegrees(text, 'metric') } : month,
  );
  expect(readMonths(months, 'metric')).toMatchObject({
    temperatures: null,
    fault: { index: 2, extreme },
  });
});

test('a new garden that turns to feet gets a round size, unless one was typed', () => {
  const fields = fieldsFor(blankGarden('metric', 'UTC'));
  expect(fieldsInUnits(fields, 'imperial', true).width.text).toBe('30 ft');
  const typed = { ...fields, width: { text: '5 m', cm: 500 } };
  expect(fieldsInUnits(typed, 'imperial', true).width.cm).toBe(500);
});

test('a size that was typed with no unit takes the units that are chosen after it', () => {
  const typed = { ...fieldsFor(blankGarden('metric', 'UTC')), width: { text: '20', cm: 2000 } };
  expect(fieldsInUnits(typed, 'imperial', true).width).toEqual({ text: '20', cm: 609.6 });
});

test('the altitude stays through a small correction, and not through a move', () => {
  const at = (latitude: string) =>
    readFields({ ...fieldsFor(BRISTOL), place: { latitude, longitude: '-2.597' } }, BRISTOL);
  expect(at('51.46').values?.altitudeM).toBe(21.4);
  expect(at('52').values?.altitudeM).toBeNull();
});

test('a move asks about what was entered for the old place, and not about what is new', () => {
  expect(leftovers(BRISTOL, { ...BRISTOL, latitude: 51.46 })).toBeNull();
  expect(leftovers(BRISTOL, { ...BRISTOL, ...PHOENIX })?.cleared).toEqual({
    lastFrost: null,
    temperatures: null,
  });
  expect(leftovers(BRISTOL, { ...BRISTOL, ...PHOENIX, lastFrost: '01-20' })?.cleared).toEqual({
    temperatures: null,
  });
});
