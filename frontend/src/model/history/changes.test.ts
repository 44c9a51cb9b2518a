import { expect, test } from 'vitest';
import type { Change } from '../../api/types';
import { garlicThenCucumbers as plan, planWith } from '../plan/testPlans';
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

function planted(objectId: number, date: string): Change {
  return {
    ...change('Planted', objectId, date),
    details: { kind: 'planted' } as Change['details'],
  };
}

test('one new crop outweighs the several that were cleared for it', () => {
  const cleared = change('Cleared', 1, '2026-12-25');
  const changes = [cleared, cleared, cleared, planted(1, '2027-05-20')];
  expect(dayToShow(changes, '2026-12-25', plan)).toBe('2027-05-20');
  expect(dayToShow(changes, '2027-07-01', plan)).toBeNull();
});

test('a year’s plan shows its fullest day, counting no crop that is over', () => {
  const year = planWith(
    [{ id: 1 }, { id: 2 }],
    [
      { objectId: 1, plantedOn: '2027-01-02', expectedEndOn: '2027-04-01' },
      { objectId: 1, plantedOn: '2027-05-20', expectedEndOn: '2027-09-20' },
      { objectId: 2, plantedOn: '2027-06-01', expectedEndOn: '2027-09-01' },
      { objectId: 2, plantedOn: '2027-11-01', expectedEndOn: '2028-06-01' },
    ],
  );
  year.today = '2027-01-02';
  const changes = year.plantings.map(({ objectId, plantedOn }) => planted(objectId, plantedOn));
  expect(dayToShow(changes, '2027-01-02', year)).toBe('2027-06-01');
  expect(dayToShow(changes, '2027-12-01', year)).toBe('2027-06-01');
  expect(dayToShow(changes, '2027-08-01', year)).toBeNull();
});

test('each changed bed is highlighted once', () => {
  expect(changedObjectIds([replanted, renamed, replanted])).toEqual([1]);
});
