import {
  Circle,
  CornerDownRight,
  Flower2,
  Footprints,
  type LucideIcon,
  RectangleHorizontal,
  Shovel,
  TreeDeciduous,
  Warehouse,
} from 'lucide-react';
import type { NewObject, ObjectKind, Units } from '../../api/types';
import { FOOT, round } from '../measure/lengths';

export const KINDS: Record<ObjectKind, { label: string; icon: LucideIcon }> = {
  bed: { label: 'Bed', icon: RectangleHorizontal },
  container: { label: 'Pot', icon: Flower2 },
  ground: { label: 'Ground', icon: Shovel },
  path: { label: 'Path', icon: Footprints },
  tree: { label: 'Tree', icon: TreeDeciduous },
  structure: { label: 'Structure', icon: Warehouse },
};

export interface Preset {
  label: string;
  icon: LucideIcon;
  kind: ObjectKind;
  shape: NonNullable<NewObject['shape']>;
  /** In feet, or in steps of 30 cm, so that sizes are round in either system. */
  size: [number, number];
  corners?: [number, number][];
}

export const PRESETS: Preset[] = [
  { ...KINDS.bed, kind: 'bed', shape: 'rect', size: [8, 4] },
  { label: 'Round bed', icon: Circle, kind: 'bed', shape: 'ellipse', size: [5, 5] },
  {
    label: 'L-shaped bed',
    icon: CornerDownRight,
    kind: 'bed',
    shape: 'polygon',
    size: [8, 8],
    corners: [
      [-4, -4],
      [-1, -4],
      [-1, 1],
      [4, 1],
      [4, 4],
      [-4, 4],
    ],
  },
  { ...KINDS.container, kind: 'container', shape: 'ellipse', size: [1.5, 1.5] },
  { ...KINDS.ground, kind: 'ground', shape: 'rect', size: [10, 6] },
  { ...KINDS.path, kind: 'path', shape: 'rect', size: [10, 2] },
  { ...KINDS.tree, kind: 'tree', shape: 'ellipse', size: [8, 8] },
  { ...KINDS.structure, kind: 'structure', shape: 'rect', size: [8, 6] },
];

export function fromPreset(preset: Preset, units: Units, takenNames: string[]): NewObject {
  const cm = (steps: number) => round(steps * (units === 'metric' ? 30 : FOOT), 2);
  const taken = new Set(takenNames);
  let number = 1;
  while (taken.has(`${preset.label} ${number}`)) number++;
  return {
    name: `${preset.label} ${number}`,
    kind: preset.kind,
    shape: preset.shape,
    widthCm: cm(preset.size[0]),
    heightCm: cm(preset.size[1]),
    points: preset.corners?.map(([x, y]) => [cm(x), cm(y)]),
  };
}
