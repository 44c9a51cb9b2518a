// Holds the rules that the server also has to the tables in `tests/cases`, which its tests read too.
/// <reference types="node" />

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type FieldFault, faultInWords } from './api/fieldFaults';
import * as limits from './api/limits';
import type { SowingWindow } from './api/season';
import type { SeedLot } from './api/seeds';
import type { GardenObject, ObjectKind, Plant, Planting, PlantingUpdate } from './api/types';
import { hemisphereOf } from './features/gardenSettings/hemisphere';
import { frostSeasons } from './features/plan/timeline/frost';
import { applyEdit } from './model/edits/applyEdit';
import { polygonFault } from './model/edits/reshape';
import { formatLength, parseLength } from './model/measure/lengths';
import { formatSpacing } from './model/measure/spacings';
import { formatWeight, parseWeight } from './model/measure/weights';
import type { Region } from './model/plan/fillOptions';
import { bounds, type Footprint, fromPair, objectContains } from './model/plan/geometry';
import { regionInBed } from './model/plan/regions';
import { growsOn, takesPlants } from './model/plan/scene';
import { planWith } from './model/plan/testPlans';
import { thinned } from './model/plan/thinning';
import { daysIndoors, earliestPlantingOut } from './model/plants/starts';
import { defaultLot } from './model/records/seedAmounts';
import { type AgendaSource, agendaFor } from './model/replica/agenda';
import type { ReplicaPlanting } from './model/replica/replica';
import { type Step, withStepDone } from './model/replica/steps';
import { nextPlantingDay } from './model/season/inSeason';
import type { Day, DayRange } from './model/time/dates';
import { searchWords } from './model/wording/searchWords';

function table<Table>(name: string): Table {
  const file = new URL(`../../tests/cases/${name}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Makes a test of each case in a table. */
function testEach<Case extends object>(name: string, check: (row: Case) => void) {
  for (const row of table<{ cases: Case[] }>(name).cases) {
    test(`${name}: ${JSON.stringify(row)}`, () => check(row));
  }
}

interface Wordings {
  metric: string;
  imperial: string;
}

testEach<Wordings & { fault: FieldFault }>('field_faults', ({ fault, metric, imperial }) => {
  expect(faultInWords(fault, 'metric')).toBe(metric);
  expect(faultInWords(fault, 'imperial')).toBe(imperial);
});

testEach<{ text: string; cm: number | null }>('lengths_read', ({ text, cm }) => {
  expect(parseLength(text, 'metric')).toBe(cm);
  expect(parseLength(text, 'imperial')).toBe(cm);
});

testEach<Wordings & { cm: number }>('lengths_written', ({ cm, metric, imperial }) => {
  expect(formatLength(cm, 'metric')).toBe(metric);
  expect(formatLength(cm, 'imperial')).toBe(imperial);
});

testEach<Wordings & { cm: number }>('spacings_written', ({ cm, metric, imperial }) => {
  expect(formatSpacing(cm, 'metric')).toBe(metric);
  expect(formatSpacing(cm, 'imperial')).toBe(imperial);
});

testEach<{ text: string; grams: number | null }>('weights_read', ({ text, grams }) => {
  expect(parseWeight(text, 'metric')).toBe(grams);
  expect(parseWeight(text, 'imperial')).toBe(grams);
});

testEach<Wordings & { grams: number }>('weights_written', ({ grams, metric, imperial }) => {
  expect(formatWeight(grams, 'metric')).toBe(metric);
  expect(formatWeight(grams, 'imperial')).toBe(imperial);
});

testEach<{ rotationDeg: number; onPlan: Region; inBed: Region }>('regions', (row) => {
  expect(regionInBed(row.onPlan, row.rotationDeg)).toBe(row.inBed);
});

interface OutlineCase {
  object: Footprint;
  inside: number[][];
  outside: number[][];
  box: number[];
}

testEach<OutlineCase>('outlines', ({ object, inside, outside, box }) => {
  const isInside = (spot: number[]) => objectContains(object, fromPair(spot));
  expect([...inside, ...outside].filter(isInside)).toEqual(inside);
  const { x, y, width, height } = bounds(object);
  expect([x, y, x + width, y + height]).toEqual(box.map((edge) => expect.closeTo(edge, 1)));
});

testEach<{ corners: number[][]; allowed: boolean }>('polygons', ({ corners, allowed }) => {
  expect(polygonFault(corners.map(fromPair)) === undefined).toBe(allowed);
});

testEach<{ kind: ObjectKind; takesPlants: boolean; zIndex: number }>('object_kinds', (row) => {
  const body = { name: 'New', kind: row.kind };
  const plan = applyEdit(planWith([], []), { operations: [{ op: 'createObject', body }] }, [1]);
  const object = plan.objects[0] as GardenObject;
  expect(object.zIndex).toBe(row.zIndex);
  expect(takesPlants(object)).toBe(row.takesPlants);
});

testEach<Planting & { day: Day; grows: boolean }>('days_in_ground', (row) => {
  expect(growsOn(row, row.day)).toBe(row.grows);
});

testEach<{ spacingCm: number; points: number[][]; crowded: boolean }>('crowding', (row) => {
  expect(thinned(row) !== null).toBe(row.crowded);
});

interface PiecesCase {
  editedEnd: Day | null;
  pieceEnd: Day | null;
  edit: PlantingUpdate;
  pieceAfter: Partial<Planting>;
}

testEach<PiecesCase>('pieces', ({ editedEnd, pieceEnd, edit, pieceAfter }) => {
  const patch = { plantedOn: '2027-05-01', sownOn: null, xCm: 0, yCm: 0, spacingCm: 30, notes: '' };
  const edited = { ...patch, id: 1, points: [[0, 0]], removedOn: editedEnd };
  const piece = { ...patch, id: 2, splitFromId: 1, points: [[30, 0]], removedOn: pieceEnd };
  const plan = { ...planWith([{ id: 1 }, { id: 2 }], [edited, piece]), today: '2027-06-15' };
  const after = applyEdit(plan, { operations: [{ op: 'updatePlanting', id: 1, body: edit }] }, []);
  expect(after.plantings.find(({ id }) => id === piece.id)).toMatchObject(pieceAfter);
});

testEach<{ lastFrost: string; firstFrost: string; day: Day; winter: DayRange }>(
  'winters',
  (row) => {
    expect(frostSeasons(row, { from: row.day, to: row.day })).toEqual([row.winter]);
  },
);

testEach<{ day: Day; next: Day }>('planting_days', ({ day, next }) => {
  const { windows } = table<{ windows: SowingWindow[] }>('planting_days');
  expect(nextPlantingDay(windows, day)).toBe(next);
});

testEach<AgendaSource & DayRange & { listed: string[] }>('agenda', (row) => {
  const { plants, objects } = table<AgendaSource>('agenda');
  const plantings = row.plantings.map((planting) => ({
    ...planting,
    points: Array(planting.count).fill([0, 0]),
  }));
  const todos = agendaFor({ ...row, plants, objects, plantings, today: '2027-06-15' }, row);
  const listed = todos.map(
    ({ dueOn, done, key, title }) => `${dueOn} ${done ? '[x]' : '[ ]'} ${key} ${title}`,
  );
  expect(listed).toEqual(row.listed);
});

interface StepDoneCase {
  planting: ReplicaPlanting;
  step: Step;
  on: Day;
  after: object | null;
}

testEach<StepDoneCase>('steps_done', ({ planting, step, on, after }) => {
  const done = withStepDone(planting, step, on);
  if (after) expect({ ...done, sowOn: done?.stepDays?.sow }).toMatchObject(after);
  else expect(done).toBeUndefined();
});

testEach<{ latitude: number | null; timeZone: string; southern: boolean }>('hemispheres', (row) => {
  expect(hemisphereOf(row) === 'southern').toBe(row.southern);
});

testEach<{ lots: SeedLot[]; chosen: number | null }>('seed_lots', ({ lots, chosen }) => {
  const ofOnePlant = lots.map((lot) => ({ ...lot, plantId: 1 }));
  expect(defaultLot(ofOnePlant, 1)?.id ?? null).toBe(chosen);
});

testEach<Plant & { days: number; inTimeFrom: Day }>('raising', (row) => {
  expect(daysIndoors(row)).toBe(row.days);
  expect(earliestPlantingOut(row, '2027-06-15')).toBe(row.inTimeFrom);
});

testEach<{ text: string; words: string[] }>('search_words', ({ text, words }) => {
  expect(searchWords(text)).toEqual(words);
});

test('the app’s limits are those of the table, and no others', () => {
  const { cases } = table<{ cases: { name: string; value: number }[] }>('limits');
  expect({ ...limits }).toEqual(Object.fromEntries(cases.map(({ name, value }) => [name, value])));
});
