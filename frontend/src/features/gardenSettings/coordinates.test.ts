import { expect, test } from 'vitest';
import { draftLocation, readAngle, readLocation, splitPair } from './coordinates';

test.each([
  ['51.5', 51.5],
  [' 51,5 ', 51.5],
  ['−33,87', -33.87],
  ['33.87° s', -33.87],
  ['51°30′36″N', 51.51],
  ['0', 0],
  ['', null],
])('the latitude %j is %j', (text, value) => {
  expect(readAngle(text, 'latitude')).toEqual({ value });
});

test.each(['91', 'north', '51.5 W', '-33 S', '51°75′', '1e1', '5.1.2'])(
  '%j is no latitude',
  (text) => {
    expect(readAngle(text, 'latitude').error).toContain('-90 to 90');
  },
);

test('a pair from a map is split, and a decimal comma is not', () => {
  for (const pair of ['51.5, -0.12', '51.5,-0.12', '51.5;-0.12']) {
    expect(splitPair(pair)).toEqual({ latitude: '51.5', longitude: '-0.12' });
  }
  expect(splitPair(`51°30'26"N 0°7'39"W`)?.longitude).toBe(`0°7'39"W`);
  expect(splitPair('51,5')).toBeNull();
});

test('half a location is refused, and an untouched one keeps every digit', () => {
  const start = { latitude: 39.74247612345, longitude: -105.1786 };
  expect(readLocation(draftLocation(start), start).location).toEqual(start);
  expect(readLocation({ latitude: '5', longitude: '' }, start)).toEqual({
    location: null,
    errors: { longitude: 'Enter the longitude too.' },
  });
  expect(readLocation({ latitude: '', longitude: '' }, start).location).toEqual({
    latitude: null,
    longitude: null,
  });
});
