import { expect, test } from 'vitest';
import type { Change } from '../../api/types';
import { garlicThenCucumbers as plan } from '../plan/testPlans';
import { changedObjectIds, dayToShow } from './changes';

function change(text: string, objectId: number | null, date: string | null): Change {
  return { text, details: { kind: 'plainText', text }, reversals: [], objectId, date };
}

const replanted = change('Planted cucumbers', 1, '2027-05-20');
const renamed = change('Renamed the garden', null, null);

test('the slider stays where the change can be seen', () => {
  expect(dayToShow([replanted], '2027-05-20', plan)).toBeNull();
  expect(dayToShow([replanted], '2027-07-01', plan)).toBeNull();
  expect(dayToShow([renamed], '2026-01-01', plan)).toBeNull();
});

test('the slider moves to a change that is still to come, or already over', () => {
  expect(dayToShow([renamed, replanted], '2026-12-25', plan)).toBe('2027-05-20');
  expect(dayToShow([replanted], '2027-10-01', plan)).toBe('2027-05-20');
});

test('clearing today and planting in spring shows the spring', () => {
  const cleared = change('Cleared garlic', 1, '2026-12-25');
  expect(dayToShow([cleared, replanted], '2026-12-25', plan)).toBe('2027-05-20');
});

test('each changed bed is highlighted once', () => {
  expect(changedObjectIds([replanted, renamed, replanted])).toEqual([1]);
});
