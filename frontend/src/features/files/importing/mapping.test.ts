import { expect, test } from 'vitest';
import { remapColumn } from './mapping';

test('a field leaves the column that had it, unless it is notes', () => {
  expect(remapColumn(['plant', 'date', ''], 2, 'date')).toEqual(['plant', '', 'date']);
  expect(remapColumn(['plant', 'notes', ''], 2, 'notes')).toEqual(['plant', 'notes', 'notes']);
});

test('columns for each crop take the place of the crop and the amount, and give it back', () => {
  const spread = remapColumn(['date', 'plant', 'amount', ''], 3, 'cropAmount');
  expect(spread).toEqual(['date', '', '', 'cropAmount']);
  expect(remapColumn(spread, 2, 'cropAmount')).toEqual(['date', '', 'cropAmount', 'cropAmount']);
  expect(remapColumn(spread, 1, 'plant')).toEqual(['date', 'plant', '', '']);
});
