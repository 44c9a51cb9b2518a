import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { Crop, CropDates } from '../../../model/plan/crops';
import { addDays, type Day, type DayRange } from '../../../model/time/dates';
import { changedDates, daysIn, dragged, endOf, type Grip } from './bars';
import { useRedate } from './useCropEdits';

/** Less than this is a click with an unsteady hand. */
const DRAG_FROM_PX = 4;

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -28,
  PageUp: 28,
};

interface Options {
  crop: Crop;
  range: DayRange;
  today: Day;
  onTap: () => void;
  onOpen: () => void;
}

/** A drag, or a run of key presses, moves a draft of the dates and saves it once at its end. */
export function useBarGesture({ crop, range, today, onTap, onOpen }: Options) {
  const redate = useRedate();
  const [draft, showDraft] = useState<CropDates | null>(null);
  // A quick release comes before the last move has been rendered.
  const latest = useRef(draft);
  function setDraft(dates: CropDates | null) {
    latest.current = dates;
    showDraft(dates);
  }
  const drag = useRef<{ x: number; pxPerDay: number; moved: boolean } | null>(null);

  const dates = draft ?? crop;
  const move = (from: CropDates, grip: Grip, days: number) => {
    // An end that is out of sight is held at the edge, where it is drawn.
    const edge = addDays(range.to, 1);
    setDraft(dragged(from, grip, days, endOf(from, today) ?? edge));
  };

  function drop() {
    drag.current = null;
    setDraft(null);
  }

  function save() {
    const dates = latest.current;
    const patch = dates && changedDates(crop, dates);
    if (patch) void redate({ crop, patch, dates });
    drop();
  }

  const handlers = (grip: Grip) => ({
    onPointerDown(event: PointerEvent<HTMLElement>) {
      const track = event.currentTarget.closest('.timeline-track');
      if (event.button !== 0 || !event.isPrimary || !track) return;
      // What keys have changed so far is saved first: here, or by the grip that loses the focus.
      if (event.currentTarget.matches(':focus')) save();
      else event.currentTarget.focus({ preventScroll: true });
      event.currentTarget.setPointerCapture(event.pointerId);
      const pxPerDay = track.clientWidth / daysIn(range);
      drag.current = { x: event.clientX, pxPerDay, moved: false };
    },
    onPointerMove({ clientX, isPrimary }: PointerEvent) {
      if (!drag.current || !isPrimary) return;
      const dx = clientX - drag.current.x;
      drag.current.moved ||= Math.abs(dx) >= DRAG_FROM_PX;
      if (drag.current.moved) move(crop, grip, Math.round(dx / drag.current.pxPerDay));
    },
    onPointerUp() {
      if (drag.current?.moved === false) onTap();
      save();
    },
    onPointerCancel: drop,
    onDoubleClick: onOpen,
    onBlur: save,
    onKeyDown(event: KeyboardEvent) {
      const step = event.altKey || event.metaKey ? undefined : STEPS[event.key];
      if (step) move(dates, grip, event.shiftKey ? step * 7 : step);
      else if (event.key === 'Enter') (draft ? save : onOpen)();
      else if (event.key === 'Escape' && (draft || drag.current)) drop();
      else return;
      // The plan has its own uses for these keys.
      event.preventDefault();
      event.stopPropagation();
    },
  });

  return { dates, changing: draft !== null, handlers };
}
