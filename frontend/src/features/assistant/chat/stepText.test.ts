import { expect, test } from 'vitest';
import type { ToolResult } from '../../../api/types';
import { stepText } from './stepText';

test('a step leaves to the card what the card says, and keeps the rest', () => {
  const step = (result: Pick<ToolResult, 'summary' | 'changeCount' | 'warnings'>) => ({
    name: 'fill_region',
    arguments: { object: 'Long bed', plant: 'peas' },
    result: { name: 'fill_region', ok: true, ...result },
  });
  const planted = step({ summary: 'Planted 8 × Pea in Long bed.', changeCount: 1, warnings: [] });
  expect(stepText(planted, false)).toBe('Planted 8 × Pea in Long bed.');
  expect(stepText(planted, true)).toBe('Planting peas in Long bed');

  const warned = step({
    summary: 'Planted 8 × Pea in Long bed. Only 8 of the 10 plants fit.',
    changeCount: 1,
    warnings: [
      {
        message: 'Only 8 of the 10 plants fit.',
        details: { kind: 'onlySomeFit', placed: 8, requested: 10 },
      },
    ],
  });
  expect(stepText(warned, true)).toBe('Planting peas in Long bed. Only 8 of the 10 plants fit.');

  const refused = step({ summary: 'No room is left.', changeCount: 0, warnings: [] });
  expect(stepText(refused, true)).toBe('No room is left.');
});

test.each([null, 'broken {', { object: 12, plant: ['x'] }])(
  'a step reads well with arguments %j',
  (args) => {
    expect(stepText({ name: 'replant', arguments: args, result: null })).toBe(
      'Replanting a bed with a plant',
    );
  },
);

test.each([
  [
    'plan_season',
    { plants: ['tomatoes', 'beans'], people: 4 },
    'Planning a year for 4 people: tomatoes, beans',
  ],
  [
    'plan_season',
    { plants: ['pea', 'kale', { plant: 'leek' }, 'beet', 7] },
    'Planning a year: pea, kale, leek and 1 more',
  ],
  ['plan_season', { plants: 'tomatoes', people: [2] }, 'Planning a year: tomatoes'],
  ['plan_season', null, 'Planning a year'],
  ['set_place', { place: 'Hobart' }, 'Setting the garden’s place to Hobart'],
  ['set_place', { place: { latitude: 1 } }, 'Setting the garden’s place'],
  ['growing_advice', { plant: 'okra' }, 'Looking up how to grow okra'],
  ['shopping_list', {}, 'Reading the shopping list'],
  ['read_history', {}, 'Reading the history'],
  ['past_seasons', { object: 'Long bed' }, 'Looking at what grew in Long bed before'],
  ['past_seasons', { object: ' ' }, 'Looking at what grew in the garden before'],
  ['read_yields', { plant: null }, 'Looking at the yields of your crops'],
  ['read_weather', {}, 'Reading the forecast'],
  ['look_up', { what: 'weather_forecast' }, 'Reading the forecast'],
  ['more_tools', { group: 'records' }, 'Getting more tools'],
])('%s with %j reads well', (name, toolArguments, text) => {
  expect(stepText({ name, arguments: toolArguments, result: null })).toBe(text);
});
