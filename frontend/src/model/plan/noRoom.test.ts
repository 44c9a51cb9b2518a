import { expect, test } from 'vitest';
import { formatDay } from '../time/dates';
import { noRoomAdvice } from './noRoom';
import { garlicThenCucumbers as plan } from './testPlans';

const fill = { objectId: 1, date: '2026-09-01', occupied: false };

test('the advice is to end a crop when the next one in its bed goes in', () => {
  expect(noRoomAdvice(plan, fill)).toContain(
    `Garlic, set “Until” under “More options” to ${formatDay('2026-10-15')}`,
  );
  expect(noRoomAdvice(plan, { ...fill, date: '2026-12-25', occupied: true })).toMatch(
    /Replace.*Cucumber, set “Until”/,
  );
});

test.each([{ until: '2026-10-15' }, { objectId: 2 }, { date: '2027-05-20' }])(
  'with %o nothing later is in the way',
  (change) => expect(noRoomAdvice(plan, { ...fill, ...change })).not.toContain('Until'),
);
