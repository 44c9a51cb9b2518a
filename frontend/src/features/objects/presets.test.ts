import { expect, test } from 'vitest';
import { COMMON_SIZES, fromPreset, PRESETS } from './presets';

test('every tree and structure has a height to cast its shadow by', () => {
  const tall = [...PRESETS, ...COMMON_SIZES]
    .map((preset) => fromPreset(preset, 'metric', []))
    .filter(({ kind }) => kind === 'tree' || kind === 'structure');
  expect(Object.fromEntries(tall.map(({ name, elevationCm }) => [name, elevationCm]))).toEqual({
    'Tree 1': 390,
    'Structure 1': 210,
    'Greenhouse 1': 210,
    'Compost bin 1': 90,
  });
});
