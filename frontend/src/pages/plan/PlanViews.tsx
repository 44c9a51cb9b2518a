// What lies under the canvas: the date bar, and the switch that opens the timeline or the list.
import { ChartGantt, List, Map as MapIcon } from 'lucide-react';
import { usePaletteEntries } from '../../features/commandPalette/registry';
import { DateSlider } from '../../features/plan/days/DateSlider';
import { usePlanner } from '../../model/view/usePlanner';
import type { ShownAs } from '../../model/view/view';
import { lazyView } from '../../ui/lazyParts';

const Timeline = lazyView(
  async () => (await import('../../features/plan/timeline/Timeline')).Timeline,
);
const PlanInWords = lazyView(
  async () => (await import('../../features/plan/list/PlanInWords')).PlanInWords,
);

const VIEWS = [
  { shownAs: 'drawing', name: 'Drawing', icon: MapIcon, keywords: ['plan', 'canvas'] },
  {
    shownAs: 'timeline',
    name: 'Timeline',
    icon: ChartGantt,
    keywords: ['months', 'dates', 'succession'],
  },
  { shownAs: 'list', name: 'List', icon: List, keywords: ['text', 'screen reader'] },
] as const;

export function PlanViews() {
  const planner = usePlanner();
  const shown = planner.view.shownAs;
  function show(shownAs: ShownAs) {
    planner.dispatch({ type: 'showAs', shownAs });
    // A phone has no room for both this view and the raised sheet.
    planner.dispatch({ type: 'sheet', open: false });
  }
  usePaletteEntries(
    VIEWS.map(({ shownAs, name, icon, keywords }) => ({
      name: `${name} view`,
      icon,
      keywords: [...keywords],
      run: () => show(shownAs),
    })),
  );

  return (
    <>
      <DateSlider shown={planner}>
        <fieldset className="view-switch" aria-label="View">
          {VIEWS.map(({ shownAs, name, icon: Icon }) => (
            <button
              key={name}
              type="button"
              aria-label={`${name} view`}
              title={`${name} view`}
              aria-pressed={shownAs === shown}
              onClick={() => show(shownAs)}
            >
              <Icon />
            </button>
          ))}
        </fieldset>
      </DateSlider>
      {/* After the switch, so that Tab leads from it into what it opened. */}
      {shown === 'timeline' && <Timeline />}
      {shown === 'list' && <PlanInWords />}
    </>
  );
}
