import { expect, test } from 'vitest';
import type { SowingWindow, WindowKind } from '../../../api/season';
import { activitySpans, barsInLanes, chartStart, daysFromLeft, piecesOnChart } from './year';

const [JANUARY, JULY] = ['2001-01-01', '2001-07-01'];

function window(kind: WindowKind, from: string, to: string, harvest?: string[]): SowingWindow {
  const [harvestFrom = null, harvestTo = null] = harvest ?? [];
  return { plantId: 1, kind, from, to, lastOn: null, harvestFrom, harvestTo };
}

test('the chart starts in midwinter, in either hemisphere', () => {
  expect(chartStart('04-15', '10-15')).toBe(JANUARY);
  expect(chartStart('09-20', '05-10')).toBe(JULY);
  // A mild northern winter, all of which falls after New Year.
  expect(chartStart('02-10', '01-05')).toBe(JANUARY);
});

test('a southern summer is one piece, and a northern winter two', () => {
  const overNewYear = { from: '2026-12-01', to: '2027-01-31' };
  expect(piecesOnChart(JULY, overNewYear)).toEqual([{ start: 153, end: 215 }]);
  expect(piecesOnChart(JANUARY, overNewYear)).toEqual([
    { start: 334, end: 365 },
    { start: 0, end: 31 },
  ]);
  expect(piecesOnChart(JULY, { from: '2026-03-01', to: '2027-05-01' })).toEqual([
    { start: 0, end: 365 },
  ]);
});

test('the leap day has a place, and moves no other', () => {
  expect(daysFromLeft(JANUARY, '2028-02-29')).toBe(59);
  expect(daysFromLeft(JANUARY, '2028-12-31')).toBe(364);
});

test('garlic is harvested to the left of its sowing', () => {
  const garlic = window('sowAutumn', '2026-10-01', '2026-10-29', ['2027-06-01', '2027-07-10']);
  expect(barsInLanes(JANUARY, activitySpans(JANUARY, [garlic]))).toMatchObject([
    { start: 273, end: 302, lane: 0 },
    { start: 151, end: 191, lane: 0 },
  ]);
});

test('harvests that meet are joined, and windows that overlap take a lane each', () => {
  const spans = activitySpans(JANUARY, [
    window('sowOutdoors', '2026-04-01', '2026-04-29', ['2026-06-01', '2026-07-15']),
    window('transplant', '2026-04-15', '2026-05-06', ['2026-06-15', '2026-08-01']),
  ]);
  expect(spans.at(-1)).toEqual({ activity: 'harvest', from: '2001-06-01', to: '2001-08-01' });
  expect(barsInLanes(JANUARY, spans).map(({ lane }) => lane)).toEqual([0, 1, 0]);
});

test('the late days carry on from the last window outdoors, in its lane', () => {
  const spans = activitySpans(JANUARY, [
    { ...window('sowOutdoors', '2026-04-01', '2026-04-29'), lastOn: '2026-08-01' },
    { ...window('transplant', '2026-04-15', '2026-05-06'), lastOn: '2026-08-01' },
  ]);
  expect(barsInLanes(JANUARY, spans).slice(2)).toMatchObject([
    { lane: 1, span: { activity: 'late', from: '2026-05-07', to: '2026-08-01' } },
  ]);
});
