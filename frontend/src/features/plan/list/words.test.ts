import { expect, test } from 'vitest';
import type { Plot } from '../../../api/types';
import { mentions, placeInWords } from './words';

const plot = { widthCm: 900, heightCm: 600, units: 'metric' } as Plot;

test.each([
  [100, 50, 'In the north-west: centre 1 m from the west edge, 50 cm from the north edge'],
  [450, 300, 'In the middle: centre 4.5 m from the west edge, 3 m from the north edge'],
  [900, 600, 'In the south-east: centre 9 m from the west edge, 6 m from the north edge'],
  [-40, 300, 'Outside the garden: centre 40 cm beyond the west edge, 3 m from the north edge'],
])('a centre at %i, %i reads "%s"', (xCm, yCm, words) => {
  expect(placeInWords({ xCm, yCm }, plot)).toBe(words);
});

test.each([
  ['coeur', true],
  ['ΝΤΟΜΑΤΑ', true],
  [' bed ', true],
  ['leek', false],
])('searching for "%s" finds the tomato bed: %s', (search, found) => {
  expect(mentions(['Long bed', "Ντομάτα 'Cœur de Bœuf' 🍅"], search)).toBe(found);
});
