import type { Operation } from '../../../../api/types';
import { distance, minus, plus, times } from '../../../../model/plan/geometry';
import { bedAt, type HitPlant, plantAt } from '../../../../model/plan/hit';
import { largestPlantCm, plantPosition } from '../../../../model/plan/patches';
import { counted } from '../../../../ui/words';
import { panning } from './panning';
import { type Editor, type Pointer, pointerReachCm, type State } from './state';

const ringOf = (hit: HitPlant) => ({
  at: plantPosition(hit, hit.point),
  radiusCm: Math.min(hit.planting.spacingCm, largestPlantCm(hit.object)) / 2,
});

const under = (pointer: Pointer, editor: Editor) =>
  plantAt(editor.scene, pointer.at, pointerReachCm(pointer, editor) / 2);

function pull(hits: HitPlant[], { date, commit }: Editor): null {
  const operations = [...new Set(hits.map(({ planting }) => planting.id))].map((id): Operation => {
    const points = hits.filter(({ planting }) => planting.id === id).map(({ point }) => point);
    return { op: 'pull', id, body: { points, date } };
  });
  commit({ operations, summary: `Pulled ${counted(hits.length, 'plant')}` });
  return null;
}

/** Gathers each plant that the pointer passes over, to pull them all as it lifts. */
function sweeping(last: Pointer, hits: HitPlant[]): State {
  return {
    cursor: 'crosshair',
    feedback: {
      rings: hits.map(ringOf),
      tag: { at: last.at, text: `Pull ${counted(hits.length, 'plant')}` },
    },
    move(pointer, editor) {
      // A quick hand leaves gaps between its events.
      const steps = Math.min(40, Math.ceil(distance(last.screen, pointer.screen) / 3));
      const gathered = [...hits];
      for (let step = 1; step <= steps; step++) {
        const at = plus(last.at, times(minus(pointer.at, last.at), step / steps));
        const hit = under({ ...pointer, at }, editor);
        const same = (other: HitPlant) =>
          other.planting.id === hit?.planting.id && String(other.point) === String(hit.point);
        if (hit && !gathered.some(same)) gathered.push(hit);
      }
      return sweeping(pointer, gathered);
    },
    up: (_, editor) => pull(hits, editor),
  };
}

export const pullTool: State = {
  cursor: 'crosshair',
  move(pointer, editor) {
    const hit = under(pointer, editor);
    return hit ? { ...pullTool, feedback: { rings: [ringOf(hit)] } } : null;
  },
  down(pointer, editor) {
    // The first click has pulled the plant, so the second would take its neighbour.
    if (pointer.double) return null;
    const hit = under(pointer, editor);
    if (!hit && !bedAt(editor.scene, pointer.at)) return panning(pointer, editor.viewport);
    return sweeping(pointer, hit ? [hit] : []);
  },
};
