import { expect, test } from 'vitest';
import { ApiError, errorMessage, fieldError } from './errors';

const FIELD = 'operations[2].body.widthCm';
const tooNarrow = new ApiError(422, {
  code: 'invalid',
  detail: `${FIELD}: must be between 1 cm and 2 km`,
  errors: { [FIELD]: 'must be between 1 cm and 2 km' },
  faults: { [FIELD]: { kind: 'outOfRange', min: 1, max: 200_000, measure: 'length' } },
});

test('a refusal shows no centimetres in a garden of feet', () => {
  expect(fieldError(tooNarrow, FIELD, 'imperial')).toBe('must be between 0.4 in and 6,561 ft');
  expect(errorMessage(tooNarrow, 'imperial')).toBe('width: must be between 0.4 in and 6,561 ft');
  expect(errorMessage(tooNarrow, 'metric')).toBe('width: must be between 1 cm and 2 km');
});

test.each([
  ['photoIds', 'photos'],
  ['plantedOn', 'planted on'],
  ['seedLotId', 'seed lot'],
])('a refusal calls %s by a gardener’s words', (field, words) => {
  const refusal = new ApiError(422, { errors: { [field]: 'is wrong' } });
  expect(errorMessage(refusal)).toBe(`${words}: is wrong`);
});

test('a kind of fault that the app does not know is shown in the server’s words', () => {
  const refusal = new ApiError(422, {
    errors: { name: 'must be in season' },
    faults: { name: { kind: 'out_of_season' } },
  });
  expect(fieldError(refusal, 'name')).toBe('must be in season');
});

test('a conflict in a batch is told without the operation’s place', () => {
  const refusal = new ApiError(409, {
    detail: 'operations[1]: Bed is locked.',
    operation: { index: 1, detail: 'Bed is locked.' },
  });
  expect(errorMessage(refusal)).toBe('Bed is locked.');
});
