import { expect, test } from 'vitest';
import { partialRevertHeading, stayedInBrief } from './findings';

test('a long list of what stayed is cut short, and counted', () => {
  expect(stayedInBrief(['One.', 'Two.'])).toBe('One. Two.');
  expect(stayedInBrief(['One.', 'Two.', 'Three.', 'Four.'])).toBe(
    'One. Two. 2 more things stayed too.',
  );
});

test('a partial undo is headed by what it undid, and a partial redo by its own summary', () => {
  const original = { originalId: 1, originalSummary: 'Moved Hut', inPart: true };
  expect(
    partialRevertHeading({
      summary: 'Undo in part: Moved Hut',
      summaryDetails: { kind: 'undo', ...original },
    }),
  ).toBe('Partly undone: Moved Hut');
  expect(
    partialRevertHeading({
      summary: 'Redo in part: Moved Hut',
      summaryDetails: { kind: 'redo', ...original },
    }),
  ).toBe('Redo in part: Moved Hut');
});
