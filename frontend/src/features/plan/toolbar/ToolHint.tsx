// The bar that says how the tool in hand works, and holds its options.
import type { ObjectKind } from '../../../api/types';
import { KIND_LABELS } from '../../../model/edits/presets';
import { formatLength } from '../../../model/measure/lengths';
import { distance } from '../../../model/plan/geometry';
import { usePlanner } from '../../../model/view/usePlanner';
import type { Tool } from '../../../model/view/view';
import { Button } from '../../../ui/Button';
import { useMediaQuery } from '../../../ui/hooks';
import { PlantGlyph } from '../../plants/PlantGlyph';
import type { Tools } from '../canvas/useTools';
import { PhotoScale } from './PhotoScale';
import { focusPlan } from './Toolbar';

const HINTS: Partial<Record<Tool, string>> = {
  several: 'Click each, or drag a box round them',
  rect: 'Drag to draw',
  ellipse: 'Drag to draw',
  polygon: 'Click each corner',
  corners: 'Drag a corner or a dot. Double-click removes one',
  row: 'Click for one, drag for a row',
  patch: 'Click for one, drag for a patch',
  pull: 'Click a plant, or sweep over several',
  ruler: 'Drag between two points',
  movePhoto: 'Drag the photo into place',
  scalePhoto: 'Click the ends of something whose length you know',
};

/** Chooses the kind of object that the drawing tools make. */
function DrawKindSelect() {
  const { view, dispatch } = usePlanner();
  return (
    <select
      className="input"
      aria-label="What to draw"
      value={view.drawKind}
      onChange={({ target }) =>
        dispatch({ type: 'toolOptions', options: { drawKind: target.value as ObjectKind } })
      }
    >
      {Object.entries(KIND_LABELS).map(([kind, label]) => (
        <option key={kind} value={kind}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function ToolHint({ tools: { state, send } }: { tools: Tools }) {
  const { garden, view, dispatch } = usePlanner();
  const { tool, plant } = view;
  const isTouch = useMediaQuery('(pointer: coarse)');
  const { measured, keys: isDrawingPolygon } = state;
  const drawsShapes = tool === 'rect' || tool === 'ellipse' || tool === 'polygon';
  const needsPlant = tool === 'row' || tool === 'patch';
  let hint = needsPlant && !plant ? 'Choose a plant under Plants' : HINTS[tool];
  if (!hint) return null;
  if (tool === 'scalePhoto' && measured) return <PhotoScale line={measured} />;
  if (measured) hint = formatLength(distance(measured.from, measured.to), garden.units);
  if (isTouch) hint = hint.replace('Click', 'Tap').replace('click', 'tap');

  const button = (text: string, run: () => void) => (
    <Button small onClickCapture={focusPlan} onClick={run}>
      {text}
    </Button>
  );

  return (
    <fieldset className="context-bar hint floating" aria-label="Tool options">
      {drawsShapes && <DrawKindSelect />}
      {needsPlant && plant && <PlantGlyph plant={plant} />}
      {isDrawingPolygon ? (
        <>
          {button('Back a corner', () => send({ type: 'key', key: 'Backspace' }))}
          {button('Finish', () => send({ type: 'key', key: 'Enter' }))}
        </>
      ) : (
        <>
          <p aria-live="polite">{hint}</p>
          {button('Done', () => dispatch({ type: 'tool', tool: 'select' }))}
        </>
      )}
    </fieldset>
  );
}
