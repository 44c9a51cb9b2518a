import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import type { ShownPlan } from '../planner/context';
import { contains, type Point } from './geometry';
import { type Effect, type Gesture, IDLE, type Input, step, type Target } from './gesture';
import type { Moves } from './useMoves';
import { type Camera, pointIn } from './useViewport';
import { toGarden } from './viewport';

type CanvasPointer = PointerEvent<HTMLElement>;

const pointerOf = (event: CanvasPointer) => ({
  id: event.pointerId,
  at: pointIn(event.currentTarget, event),
});

/** Feeds pointers and keys to the gesture machine, and carries out what it decides. */
export function useCanvasInput(
  camera: Camera,
  { scene, view, dispatch }: ShownPlan,
  moves?: Moves,
) {
  const gesture = useRef<Gesture>(IDLE);

  function apply(effect: Effect) {
    switch (effect.type) {
      case 'viewport':
        return camera.setViewport(effect.viewport);
      case 'select':
        return dispatch({ type: 'select', ids: effect.id === null ? [] : [effect.id] });
      case 'drag':
        return moves?.drag(effect.id, effect.to);
      case 'drop':
        return moves?.drop(effect.id, effect.to);
      case 'rollBack':
        return moves?.rollBack(effect.id);
    }
  }

  function send(input: Input) {
    const [next, ...effects] = step(gesture.current, input);
    gesture.current = next;
    effects.forEach(apply);
  }

  function targetAt(at: Point, event: CanvasPointer): Target | null {
    const point = toGarden(camera.viewport, at);
    const object = (moves?.scene ?? scene).findLast((placed) =>
      contains(placed.object, point),
    )?.object;
    if (!object) return null;
    // A finger pans over anything but the selection, or a full screen of beds couldn't be scrolled.
    const grabs = event.pointerType !== 'touch' || view.selectedIds.includes(object.id);
    const movable = moves !== undefined && event.button === 0 && grabs;
    return { id: object.id, centre: { x: object.xCm, y: object.yCm }, movable };
  }

  const keys: Record<string, () => void> = {
    ArrowLeft: () => camera.panBy(60, 0),
    ArrowRight: () => camera.panBy(-60, 0),
    ArrowUp: () => camera.panBy(0, 60),
    ArrowDown: () => camera.panBy(0, -60),
    '+': () => camera.zoomBy(1.4),
    '=': () => camera.zoomBy(1.4),
    '-': () => camera.zoomBy(1 / 1.4),
    '0': camera.fitGarden,
  };

  return {
    onPointerDown(event: CanvasPointer) {
      if (event.button > 1) return;
      // Before the selection changes, so that a field being edited is saved.
      event.currentTarget.focus({ preventScroll: true });
      event.currentTarget.setPointerCapture(event.pointerId);
      const pointer = pointerOf(event);
      send({
        type: 'down',
        pointer,
        target: targetAt(pointer.at, event),
        viewport: camera.viewport,
      });
    },
    onPointerMove(event: CanvasPointer) {
      const pointer = pointerOf(event);
      send({ type: 'move', pointer });
      const hovering = gesture.current.name === 'idle';
      const resting = hovering && targetAt(pointer.at, event) ? 'pointer' : 'grab';
      event.currentTarget.style.cursor = hovering ? resting : 'grabbing';
    },
    onPointerUp: (event: CanvasPointer) => send({ type: 'up', pointer: pointerOf(event) }),
    onPointerCancel: () => send({ type: 'cancel' }),
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === 'Escape' && gesture.current.name !== 'idle') {
        event.preventDefault();
        send({ type: 'cancel' });
      } else if (event.key === 'Escape') {
        dispatch({ type: 'select', ids: [] });
      } else if (event.key in keys) {
        event.preventDefault();
        keys[event.key]?.();
      }
    },
  };
}
