import { expect, test } from 'vitest';
import { postpone } from './postpone';

type Planting = Parameters<typeof postpone>[0][number];
type Start = NonNullable<Planting['stepDays']>['start'];

function postponed(start: Start, fields: Partial<Planting>) {
  const steps = { hardenOff: null, transplant: null, harvest: null, clear: null, yearly: [] };
  const planting: Planting = {
    id: 1,
    plantedOn: '2027-05-03',
    sownOn: null,
    removedOn: null,
    stepsDone: [],
    stepDays: { ...steps, start, sow: '2027-04-01' },
    ...fields,
  };
  return postpone([planting], '2027-05-06').map((operation) => Reflect.get(operation, 'body'));
}

test('a direct sowing moves with its day of sowing and its end', () => {
  expect(postponed('direct', { sownOn: '2027-05-03', removedOn: '2027-05-05' })).toEqual([
    { plantedOn: '2027-05-06', sownOn: '2027-05-06', removedOn: '2027-05-08' },
  ]);
});

test('an indoor sowing that has been done keeps its day', () => {
  expect(postponed('indoors', { sownOn: '2027-04-01', stepsDone: ['sow'] })).toEqual([
    { plantedOn: '2027-05-06' },
  ]);
  expect(postponed('indoors', { stepsDone: ['sow'] })).toEqual([
    { plantedOn: '2027-05-06', sownOn: '2027-04-01' },
  ]);
});

test('an indoor sowing that is still to do moves too', () => {
  expect(postponed('indoors', { sownOn: '2027-04-01' })).toMatchObject([{ sownOn: '2027-04-04' }]);
});

test('nothing is brought forward', () => {
  expect(postponed('direct', { plantedOn: '2027-05-06' })).toEqual([]);
});
