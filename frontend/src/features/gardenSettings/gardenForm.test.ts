import { expect, test } from 'vitest';
import { changedValues, type GardenValues, inUnits, typedLength } from './gardenForm';

test('switching units never changes a length', () => {
  let draft = typedLength("4'", 'imperial');
  for (let n = 0; n < 10; n++) draft = inUnits(inUnits(draft, 'metric'), 'imperial');
  expect(draft).toEqual({ cm: 121.92, text: '4 ft' });
});

test('a size of zero, or unreadable text, has no value and stays as typed', () => {
  expect(typedLength('0', 'metric').cm).toBeNull();
  expect(inUnits(typedLength('big', 'metric'), 'imperial')).toEqual({ cm: null, text: 'big' });
});

test('a patch holds only what changed, and an emptied date is null', () => {
  const before: GardenValues = {
    name: 'Plot',
    widthCm: 500,
    heightCm: 400,
    units: 'metric',
    timeZone: 'UTC',
    lastFrost: '04-15',
    firstFrost: null,
    latitude: null,
    longitude: null,
    altitudeM: null,
    temperatures: null,
    weather: false,
  };
  expect(changedValues(before, { ...before })).toEqual({});
  expect(changedValues(before, { ...before, lastFrost: null })).toEqual({ lastFrost: null });
});
