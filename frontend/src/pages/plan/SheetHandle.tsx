// The handle that raises and lowers a phone's bottom sheet, by a tap or a swipe.
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type TouchEvent, useRef } from 'react';
import { cropNames, takesPlants } from '../../model/plan/scene';
import { usePlanner } from '../../model/view/usePlanner';
import { useMediaQuery } from '../../ui/hooks';
import { SHEET } from '../../ui/screens';

const SWIPE_PX = 20;

const touchY = ({ changedTouches }: TouchEvent) => changedTouches[0]?.clientY ?? 0;

/** While the sheet is lowered, the handle also says what grows in the selected bed. */
export function SheetHandle() {
  const { view, selection, dispatch } = usePlanner();
  const touchedAt = useRef(0);
  if (!useMediaQuery(SHEET)) return null;
  const placed = !view.sheetOpen && selection.length === 1 ? selection[0] : undefined;

  return (
    <button
      type="button"
      className="sheet-handle"
      aria-label={view.sheetOpen ? 'Lower the panel' : 'Raise the panel'}
      aria-expanded={view.sheetOpen}
      onClick={() => dispatch({ type: 'sheet', open: !view.sheetOpen })}
      onTouchStart={(event) => {
        touchedAt.current = touchY(event);
      }}
      onTouchEnd={(event) => {
        const risen = touchedAt.current - touchY(event);
        if (Math.abs(risen) > SWIPE_PX) dispatch({ type: 'sheet', open: risen > 0 });
      }}
    >
      {view.sheetOpen ? <ChevronDown /> : <ChevronUp />}
      {placed && (
        <span className="truncate">
          <strong>{placed.object.name}</strong>
          {(takesPlants(placed.object) || placed.patches.length > 0) &&
            ` · ${cropNames(placed.patches) || 'Empty'}`}
        </span>
      )}
    </button>
  );
}
