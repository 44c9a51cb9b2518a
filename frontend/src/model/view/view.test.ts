import { expect, test } from 'vitest';
import { inRange } from '../time/dates';
import { initialView, viewReducer } from './view';

const start = initialView('2027-03-10', true);

test('the slider’s range moves only when the date leaves it', () => {
  expect(viewReducer(start, { type: 'date', date: '2027-09-01' }).range).toBe(start.range);
  const past = viewReducer(start, { type: 'date', date: '1998-04-01' });
  expect(inRange('1998-04-01', past.range)).toBe(true);
});

test('going back to today brings the year ahead back onto the slider', () => {
  const lastSummer = viewReducer(start, { type: 'date', date: '2026-08-01' });
  expect(viewReducer(lastSummer, { type: 'today', today: '2027-03-10' })).toEqual(start);
});

test('selecting a bed opens its details, unless the assistant is open', () => {
  const select = { type: 'select' as const, ids: [3] };
  expect(viewReducer(start, select).infoTab).toBe('assistant');
  const history = viewReducer(start, { type: 'tab', tab: 'history' });
  expect(viewReducer(history, select)).toMatchObject({ infoTab: 'details', lastTab: 'details' });
});
