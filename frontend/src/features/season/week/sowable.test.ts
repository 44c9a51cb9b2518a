import { expect, test } from 'vitest';
import type { PlantWindows } from '../../../model/season/useWindows';
import { sowableIn } from './sowable';

const row = (name: string, to: string, lastOn: string | null, grown = false) =>
  ({ plant: { name, grown }, windows: [{ from: '2026-04-01', to, lastOn }] }) as PlantWindows;

test('in June carrots can still go in, after what is in its main window', () => {
  const rows = [
    row('Carrot', '2026-05-01', '2026-08-01', true),
    row('Parsnip', '2026-05-01', '2026-06-09'),
    row('Onion', '2026-05-01', null),
    row('Bean', '2026-06-10', '2026-08-15'),
  ];
  const open = sowableIn(rows, { from: '2026-06-10', to: '2026-06-16' });
  expect(open.map(({ plant }) => plant.name)).toEqual(['Bean', 'Carrot']);
});

test('vegetables come before trees that the gardener has never grown', () => {
  const [almond, pea] = [row('Almond', '2026-04-10', null), row('Pea', '2026-05-01', null)];
  pea.plant.category = 'vegetable';
  expect(sowableIn([almond, pea], { from: '2026-04-01', to: '2026-04-07' })).toEqual([pea, almond]);
});
