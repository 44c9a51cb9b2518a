import { notifyManager, QueryObserver } from '@tanstack/react-query';
import { expect, test, vi } from 'vitest';
import { queryClient, refresh } from './cache';

test('a refresh that a later one overtakes settles only with fresh data', async () => {
  const queryKey = ['plan'];
  const answers: ((plan: string) => void)[] = [];
  const queryFn = () => new Promise<string>((answer) => answers.push(answer));
  const options = { queryKey, queryFn, initialData: 'old', staleTime: Number.POSITIVE_INFINITY };
  const stop = new QueryObserver(queryClient, options).subscribe(() => {});

  const seen = refresh(queryKey).then(() => queryClient.getQueryData(queryKey));
  await vi.waitFor(() => expect(answers).toHaveLength(1));
  void refresh(queryKey);
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  answers.at(-1)?.('new');
  expect(await seen).toBe('new');
  stop();
});

test('a refresh settles only once the components have been told', async () => {
  let version = 0;
  let shown: number | undefined;
  const observer = new QueryObserver(queryClient, { queryKey: ['told'], queryFn: () => ++version });
  // As useQuery subscribes.
  const stop = observer.subscribe(
    notifyManager.batchCalls(({ data }) => {
      shown = data;
    }),
  );
  await vi.waitFor(() => expect(shown).toBe(1));
  await refresh(['told']);
  expect(shown).toBe(2);
  stop();
});
