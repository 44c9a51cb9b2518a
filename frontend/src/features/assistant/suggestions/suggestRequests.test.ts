import { expect, test } from 'vitest';
import type { Garden, GardenObject, Planting } from '../../../api/types';
import { planWith } from '../../../model/plan/testPlans';
import type { PlantWindows } from '../../../model/season/useWindows';
import { suggestRequests } from './suggestRequests';

const BRISTOL = { latitude: 51.5, longitude: -2.6 };
const HOBART = { latitude: -42.9, longitude: 147.3 };
const NOWHERE = { latitude: null, longitude: null };

const bed = (id: number, name: string): Partial<GardenObject> => ({ id, name, kind: 'bed' });

function crop(name: string, from: string, to: string, more: object = {}) {
  const plant = { name, family: name, category: 'vegetable', grown: false, ...more };
  return { plant, windows: [{ kind: 'sowOutdoors', from, to, lastOn: null }] } as PlantWindows;
}

const NORTHERN_CROPS = [
  crop('Almond', '2027-01-01', '2027-12-31', { category: 'fruit' }),
  crop('Bush bean', '2027-05-15', '2027-07-15'),
  crop('Garlic', '2027-10-01', '2027-11-30'),
  crop('Pea', '2027-03-01', '2027-06-01'),
  crop('Tomato', '2027-05-20', '2027-06-20'),
];

interface Setup {
  today?: string;
  garden?: Partial<Garden>;
  objects?: Partial<GardenObject>[];
  plantings?: Partial<Planting>[];
  plantWindows?: PlantWindows[];
  canEdit?: boolean;
}

function suggested({
  today = '2027-04-10',
  garden = BRISTOL,
  objects = [bed(1, 'Long bed')],
  plantings = [],
  plantWindows = NORTHERN_CROPS,
  canEdit = true,
}: Setup) {
  const plan = planWith(objects, plantings);
  plan.garden = { units: 'metric', timeZone: 'UTC', ...garden } as Garden;
  const hasClimate = garden !== NOWHERE;
  return suggestRequests({ plan, today, canEdit, hasClimate, plantWindows }).map(
    ({ text }) => text,
  );
}

test('an empty bed is offered a year’s plan, and a well-known crop that can go in today', () => {
  expect(suggested({})).toEqual([
    'Plan this year for two of us, we love tomatoes and bush beans',
    'Plant peas in “Long bed”',
    'When should I sow tomatoes here?',
    'How do I grow tomatoes?',
  ]);
});

test('in midwinter the first crop of spring is offered for its season', () => {
  expect(suggested({ today: '2027-01-02' })).toContain(
    'Plant peas in “Long bed” when the season starts',
  );
});

test('in autumn it is garlic, and next year', () => {
  const [planYear, plantNow] = suggested({ today: '2027-10-20' });
  expect(planYear).toMatch(/^Plan next year/);
  expect(plantNow).toBe('Plant garlic in “Long bed”');
});

test('a southern October is spring, and its season runs into another year', () => {
  const plantWindows = [
    crop('Garlic', '2028-04-01', '2028-05-30'),
    crop('Tomato', '2027-10-15', '2027-12-15'),
  ];
  expect(suggested({ today: '2027-10-20', garden: HOBART, plantWindows }).slice(0, 3)).toEqual([
    'Plan the year ahead for two of us, we love tomatoes and garlic',
    'Plant tomatoes in “Long bed”',
    'When should I sow garlic here?',
  ]);
});

test('the gardener’s own crops come first', () => {
  const plantWindows = [
    ...NORTHERN_CROPS,
    crop('Swiss chard', '2027-04-01', '2027-07-01', { seedLotId: 3 }),
  ];
  expect(suggested({ plantWindows })).toContain('Plant Swiss chard in “Long bed”');
});

test('a garden with no place is asked for it, and is offered nothing that needs a climate', () => {
  expect(suggested({ garden: NOWHERE, plantWindows: [] })).toEqual([
    'My garden is in',
    'How do I grow tomatoes?',
  ]);
});

test('a garden with no beds is offered one, in its own units', () => {
  const garden = { ...BRISTOL, units: 'imperial' } as const;
  expect(suggested({ garden, objects: [] })[0]).toBe('Add a bed, 4 ft by 8 ft');
});

test('a bed whose crop is over is replanted in season, and otherwise cleared', () => {
  const plantings = [{ plantedOn: '2026-05-01', expectedEndOn: '2026-10-01' }];
  expect(suggested({ plantings })).toContain('Replant “Long bed” with peas');
  expect(suggested({ plantings, today: '2027-01-02' })).toContain('Clear “Long bed”');
});

test.each([
  ['is growing', { plantedOn: '2027-03-01' }],
  ['is planned', { plantedOn: '2027-05-20' }],
])('a bed in which something %s is left alone', (_, planting) => {
  expect(suggested({ plantings: [planting] }).join()).not.toMatch(/Long bed|Plan this year/);
});

test('a name that two beds share is not used', () => {
  const objects = [bed(1, 'Bed'), bed(2, 'Bed'), bed(3, 'Far bed')];
  expect(suggested({ objects })).toContain('Plant peas in “Far bed”');
});

test('a viewer gets only questions', () => {
  const plantings = [{ plantedOn: '2027-03-01' }, { plantedOn: '2027-06-01' }];
  const objects = [bed(1, 'Long bed'), bed(2, 'Far bed')];
  const requests = suggested({ garden: NOWHERE, objects, plantings, canEdit: false });
  expect(requests).toHaveLength(5);
  for (const request of requests) expect(request).toMatch(/\?$/);
});
