import { useEffect, useEffectEvent, useRef } from 'react';
import { moveObjects, unlocked } from '../../../model/edits/arrange';
import type { Edit, PendingEdit } from '../../../model/edits/edit';
import { movePatches, withTheirPieces } from '../../../model/edits/patchEdits';
import { INCH } from '../../../model/measure/lengths';
import { type Point, plus, times } from '../../../model/plan/geometry';
import { patchesInBeds } from '../../../model/plan/patches';
import { usePlanner } from '../../../model/view/usePlanner';
import type { Commit } from '../../../model/writes/useCommit';
import { ARROWS, type Nudge } from '../canvas/planKeys';

const STEPS_CM = { metric: [1, 10], imperial: [INCH, 6 * INCH] } as const;
const PAUSE_MS = 1000;

interface Run {
  /** Works from the selection as it was before the first nudge. */
  editFor: (by: Point) => Edit;
  by: Point;
  shown: PendingEdit;
  timer: number;
}

/** A run of nudges shows at once, and is saved as one edit at a pause or at any other input. */
export function useNudge(commit: Commit): Nudge {
  const { garden, plan, scene, selection, view, pending } = usePlanner();
  const run = useRef<Run>(null);

  function end() {
    const ended = run.current;
    run.current = null;
    if (ended) {
      clearTimeout(ended.timer);
      pending.hide(ended.shown);
    }
    return ended;
  }

  function save() {
    const ended = end();
    if (ended) void commit(ended.shown.edit);
  }

  const interrupt = useEffectEvent((event?: Event) => {
    const goesOn = event instanceof KeyboardEvent && (event.key in ARROWS || event.key === 'Shift');
    if (!goesOn) save();
  });

  useEffect(() => {
    const abort = new AbortController();
    // While capturing, so that the run is saved ahead of an undo.
    for (const type of ['keydown', 'pointerdown', 'visibilitychange']) {
      window.addEventListener(type, interrupt, { capture: true, signal: abort.signal });
    }
    return () => {
      abort.abort();
      interrupt();
    };
  }, []);

  return (direction, far) => {
    const objects = unlocked(selection.map(({ object }) => object));
    const patches = patchesInBeds(scene, view.selectedPlantingIds);
    if (objects.length + patches.length === 0) return false;
    const last = end();
    const wholes = withTheirPieces(patches, plan.plantings);
    const editFor =
      last?.editFor ??
      ((by: Point) => (objects[0] ? moveObjects(objects, by) : movePatches(wholes, by)));
    const step = times(direction, STEPS_CM[garden.units][far ? 1 : 0]);
    const by = last ? plus(last.by, step) : step;
    const shown = { edit: editFor(by), madeIds: [] };
    pending.show(shown);
    run.current = { editFor, by, shown, timer: window.setTimeout(save, PAUSE_MS) };
    return true;
  };
}
