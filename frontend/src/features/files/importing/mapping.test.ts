import { expect, test } from 'vitest';
import { remapped } from './mapping';

test('a field leaves the column that had it, unless it is notes', () => {
  expect(remapped(['plant', 'date', ''], 2, 'date')).toEqual(['plant', '', 'date']);
  expect(remapped(['plant', 'notes', ''], 2, 'notes')).toEqual(['plant', 'notes', 'notes']);
});

test('columns for each crop take the place of the crop and the amount, and give it back', () => {
  const spread = remapped(['date', 'plant', 'amount', ''], 3, 'cropAmount');
  expect(spread).toEqual(['date', '', '', 'cropAmount']);
  expect(remapped(spread, 2, 'cropAmount')).toEqual(['date', '', 'cropAmount', 'cropAmount']);
  expect(remapped(spread, 1, 'plant')).toEqual(['date', 'plant', '', '']);
});
