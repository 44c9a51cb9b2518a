import { expect, test, vi } from 'vitest';
import { coalesce } from './coalesce';

test('a burst during a run becomes exactly one more run', async () => {
  const finish: (() => void)[] = [];
  const run = coalesce(() => new Promise<void>((resolve) => finish.push(resolve)));
  run();
  run();
  run();
  expect(finish).toHaveLength(1);
  finish[0]?.();
  await vi.waitFor(() => expect(finish).toHaveLength(2));
  finish[1]?.();
  await new Promise((resolve) => setTimeout(resolve));
  expect(finish).toHaveLength(2);
});
