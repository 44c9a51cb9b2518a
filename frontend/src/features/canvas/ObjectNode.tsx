import type Konva from 'konva';
import { memo, useLayoutEffect, useRef } from 'react';
import { Group } from 'react-konva/lib/ReactKonvaCore';
import { ownBox } from '../objects/reshape';
import type { Patch, PlacedObject } from '../planner/scene';
import type { View } from '../planner/view';
import { largestPlantIn } from '../planting/patches';
import { anchorOf, boxAround, fromPair, grown, plus, union } from './geometry';
import { Painted } from './Painted';
import { paintObject } from './paint/objects';
import type { Palette } from './paint/palette';
import { paintPatch } from './paint/patch';

interface Props extends PlacedObject {
  preview: View['preview'];
  palette: Palette;
  /** Keeps the painted object as a bitmap, with this many pixels to the centimetre. */
  bitmapScale?: number;
  /** Until a zoom ends, a bitmap is stretched rather than painted again. */
  zooming: boolean;
}

/** Past this, little of the object is on screen, and culling its plants is cheaper. */
const LARGEST_BITMAP_PX = 1600;

/** With its shadow, and any plants that stand outside it. */
function paintedBox({ object, patches }: PlacedObject) {
  const plants = patches.map(({ planting }) => {
    const box = boxAround(planting.points.map(fromPair));
    const radius = Math.min(planting.spacingCm, largestPlantIn(object)) / 2;
    return grown({ ...box, ...plus(box, anchorOf(planting)) }, radius);
  });
  return union([
    grown(ownBox(object), Math.min(object.widthCm, object.heightCm) * 0.13),
    ...plants,
  ]);
}

/** An object, and one node for each planting in it however many plants that holds. */
export const ObjectNode = memo(function ObjectNode(props: Props) {
  const { object, patches, preview, palette, bitmapScale } = props;
  const group = useRef<Konva.Group>(null);

  // After every render, since only a change in its looks causes one.
  useLayoutEffect(() => {
    const node = group.current;
    if (!node || !bitmapScale) return;
    const box = paintedBox(props);
    const pixelRatio = bitmapScale * devicePixelRatio;
    if (Math.max(box.width, box.height) * bitmapScale > LARGEST_BITMAP_PX) return;
    if (Math.min(box.width, box.height) * pixelRatio < 2) return;
    node.cache({ ...box, pixelRatio, hitCanvasPixelRatio: 2 / Math.min(box.width, box.height) });
    return () => void node.clearCache();
  });

  const node = (patch: Patch, key: number | string, opacity: number) => (
    <Painted
      key={key}
      name="planting"
      x={patch.planting.xCm}
      y={patch.planting.yCm}
      opacity={opacity}
      paint={(brush) => paintPatch(brush, patch, largestPlantIn(object))}
    />
  );

  return (
    <Group ref={group} x={object.xCm} y={object.yCm} rotation={object.rotationDeg}>
      <Painted name="object" paint={(brush) => paintObject(brush, object, palette)} />
      {patches.map((patch) =>
        node(patch, patch.planting.id, preview?.replaces || patch.spent ? 0.3 : 1),
      )}
      {preview && node(preview, 'preview', 0.6)}
    </Group>
  );
}, looksTheSame);

/** Each new scene wraps the same rows afresh. */
function looksTheSame(a: Props, b: Props): boolean {
  const samePatch = ({ planting, plant, spent }: Patch, index: number) => {
    const other = b.patches[index];
    return other?.planting === planting && other.plant === plant && other.spent === spent;
  };
  return (
    (['object', 'preview', 'palette'] as const).every((key) => a[key] === b[key]) &&
    (b.zooming || a.bitmapScale === b.bitmapScale) &&
    a.patches.length === b.patches.length &&
    a.patches.every(samePatch)
  );
}
