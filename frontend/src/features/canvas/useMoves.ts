import { useMemo, useState } from 'react';
import { updateObject } from '../../api/objects';
import { usePlanner } from '../planner/context';
import { useEdit } from '../planner/useEdit';
import type { Point } from './geometry';

export type Moves = ReturnType<typeof useMoves>;

/** The scene with objects where they have been dragged to, until the server has caught up. */
export function useMoves() {
  const { scene } = usePlanner();
  const [moved, setMoved] = useState<ReadonlyMap<number, Point>>(new Map());
  const save = useEdit(({ id, to }: { id: number; to: Point }) =>
    updateObject(id, { xCm: to.x, yCm: to.y }),
  );

  const drag = (id: number, to: Point) => setMoved((all) => new Map(all).set(id, to));

  // With `only`, a newer drag of the same object is left alone.
  const rollBack = (id: number, only?: Point) =>
    setMoved((all) => new Map([...all].filter(([key, to]) => key !== id || (only && to !== only))));

  function drop(id: number, to: Point) {
    drag(id, to);
    // A refusal is shown by useEdit.
    const settle = () => rollBack(id, to);
    save.mutateAsync({ id, to }).then(settle, settle);
  }

  const shown = useMemo(
    () =>
      scene.map((placed) => {
        const to = moved.get(placed.object.id);
        return to ? { ...placed, object: { ...placed.object, xCm: to.x, yCm: to.y } } : placed;
      }),
    [scene, moved],
  );

  return { scene: shown, drag, drop, rollBack };
}
