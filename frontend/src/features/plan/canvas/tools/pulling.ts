// The Pull tool, which takes out each plant that the pointer sweeps over.
import type { Operation } from '../../../../api/types';
import { distance, minus, plus, times } from '../../../../model/plan/geometry';
import { bedAt, type HitPlant, plantAt } from '../../../../model/plan/hit';
import { largestPlantCm, plantPosition } from '../../../../model/plan/patches';
import { counted } from '../../../../ui/words';
import { panning } from './panning';
import { type Editor, type Pointer, pointerReachCm, type ToolState } from './state';

const ringAround = (hit: HitPlant) => ({
  at: plantPosition(hit, hit.point),
  radiusCm: Math.min(hit.planting.spacingCm, largestPlantCm(hit.object)) / 2,
});

const plantUnder = (pointer: Pointer, editor: Editor) =>
  plantAt(editor.scene, pointer.at, pointerReachCm(pointer, editor) / 2);

const isSamePlant = (a: HitPlant, b: HitPlant) =>
  a.planting.id === b.planting.id && String(a.point) === String(b.point);

function pullPlants(hits: HitPlant[], { date, commit }: Editor): null {
  const pointsByPlanting = new Map<number, number[][]>();
  for (const { planting, point } of hits) {
    const points = pointsByPlanting.get(planting.id) ?? [];
    points.push(point);
    pointsByPlanting.set(planting.id, points);
  }
  const operations: Operation[] = [];
  for (const [id, points] of pointsByPlanting) {
    operations.push({ op: 'pull', id, body: { points, date } });
  }
  commit({ operations, summary: `Pulled ${counted(hits.length, 'plant')}` });
  return null;
}

/** Gathers each plant that the pointer passes over, to pull them all as it lifts. */
function sweeping(last: Pointer, hits: HitPlant[]): ToolState {
  return {
    cursor: 'crosshair',
    feedback: {
      rings: hits.map(ringAround),
      tag: { at: last.at, text: `Pull ${counted(hits.length, 'plant')}` },
    },
    move(pointer, editor) {
      // A quick hand leaves gaps between its events.
      const steps = Math.min(40, Math.ceil(distance(last.screen, pointer.screen) / 3));
      const gathered = [...hits];
      for (let step = 1; step <= steps; step++) {
        const at = plus(last.at, times(minus(pointer.at, last.at), step / steps));
        const hit = plantUnder({ ...pointer, at }, editor);
        if (hit && !gathered.some((other) => isSamePlant(other, hit))) gathered.push(hit);
      }
      return sweeping(pointer, gathered);
    },
    up: (_, editor) => pullPlants(hits, editor),
  };
}

export const pullTool: ToolState = {
  cursor: 'crosshair',
  move(pointer, editor) {
    const hit = plantUnder(pointer, editor);
    return hit ? { ...pullTool, feedback: { rings: [ringAround(hit)] } } : null;
  },
  down(pointer, editor) {
    // The first click has pulled the plant, so the second would take its neighbour.
    if (pointer.double) return null;
    const hit = plantUnder(pointer, editor);
    if (!hit && !bedAt(editor.scene, pointer.at)) return panning(pointer, editor.viewport);
    return sweeping(pointer, hit ? [hit] : []);
  },
};
