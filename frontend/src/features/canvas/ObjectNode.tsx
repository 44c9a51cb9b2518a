import { memo } from 'react';
import { Group } from 'react-konva/lib/ReactKonvaCore';
import type { Patch, PlacedObject } from '../planner/scene';
import type { View } from '../planner/view';
import { Painted } from './Painted';
import { paintObject } from './paint/objects';
import type { Palette } from './paint/palette';
import { paintPatch } from './paint/patch';

interface Props extends PlacedObject {
  preview: View['preview'];
  palette: Palette;
}

/** An object, and one node for each planting in it however many plants that holds. */
export const ObjectNode = memo(function ObjectNode({ object, patches, preview, palette }: Props) {
  // A plant in a pot narrower than its spacing would otherwise hide the pot.
  const maxSizeCm = Math.min(object.widthCm, object.heightCm) * 0.95;
  const node = (patch: Patch, key: number | string, opacity: number) => (
    <Painted
      key={key}
      name="planting"
      x={patch.planting.xCm}
      y={patch.planting.yCm}
      opacity={opacity}
      paint={(brush) => paintPatch(brush, patch, maxSizeCm)}
    />
  );

  return (
    <Group x={object.xCm} y={object.yCm} rotation={object.rotationDeg}>
      <Painted name="object" paint={(brush) => paintObject(brush, object, palette)} />
      {patches.map((patch) =>
        node(patch, patch.planting.id, preview?.replaces || patch.spent ? 0.3 : 1),
      )}
      {preview && node(preview, 'preview', 0.6)}
    </Group>
  );
});
