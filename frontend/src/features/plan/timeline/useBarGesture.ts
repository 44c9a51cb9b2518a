// Moving a crop's bar on the timeline. A drag, or a run of key presses, changes a draft of the
// dates, which is saved once at its end.
import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import type { Crop, CropDates } from '../../../model/plan/crops';
import { addDays, type Day, type DayRange } from '../../../model/time/dates';
import { changedDates, daysIn, dragged, endOf, type Grip } from './bars';
import { useRedate } from './useCropEdits';

/** Less than this is a click with an unsteady hand. */
const DRAG_FROM_PX = 4;

const DAYS_FOR_KEY: Record<string, number> = {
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

interface Drag {
  startX: number;
  pxPerDay: number;
  /** Until it has, letting go is a click. */
  hasMoved: boolean;
}

export function useBarGesture({ crop, range, today, onTap, onOpen }: Options) {
  const redate = useRedate();
  const [draft, showDraft] = useState<CropDates | null>(null);
  // A quick release can come before the last move has been rendered, so saving reads this.
  const latestDraft = useRef(draft);
  function setDraft(dates: CropDates | null) {
    latestDraft.current = dates;
    showDraft(dates);
  }
  const drag = useRef<Drag | null>(null);

  const dates = draft ?? crop;
  const move = (from: CropDates, grip: Grip, days: number) => {
    // A crop with no end is drawn to the timeline's edge, so its end is dragged from there.
    const edge = addDays(range.to, 1);
    setDraft(dragged(from, grip, days, endOf(from, today) ?? edge));
  };

  function discard() {
    drag.current = null;
    setDraft(null);
  }

  function save() {
    const dates = latestDraft.current;
    const changes = dates && changedDates(crop, dates);
    if (changes) void redate({ crop, changes, dates });
    discard();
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
      drag.current = { startX: event.clientX, pxPerDay, hasMoved: false };
    },
    onPointerMove({ clientX, isPrimary }: PointerEvent) {
      if (!drag.current || !isPrimary) return;
      const dx = clientX - drag.current.startX;
      if (Math.abs(dx) >= DRAG_FROM_PX) drag.current.hasMoved = true;
      if (drag.current.hasMoved) move(crop, grip, Math.round(dx / drag.current.pxPerDay));
    },
    onPointerUp() {
      if (drag.current && !drag.current.hasMoved) onTap();
      save();
    },
    onPointerCancel: discard,
    onDoubleClick: onOpen,
    onBlur: save,
    onKeyDown(event: KeyboardEvent) {
      const step = event.altKey || event.metaKey ? undefined : DAYS_FOR_KEY[event.key];
      if (step) move(dates, grip, event.shiftKey ? step * 7 : step);
      else if (event.key === 'Enter' && draft) save();
      else if (event.key === 'Enter') onOpen();
      else if (event.key === 'Escape' && (draft || drag.current)) discard();
      else return;
      // The plan has its own uses for these keys.
      event.preventDefault();
      event.stopPropagation();
    },
  });

  return { dates, changing: draft !== null, handlers };
}
