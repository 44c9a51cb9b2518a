import {
  Circle,
  Grid3x3,
  Hand,
  type LucideIcon,
  Magnet,
  MousePointer2,
  Pentagon,
  Ruler,
  Shovel,
  Sprout,
  Square,
  SquareDashedMousePointer,
} from 'lucide-react';
import type { Planner } from '../../../model/view/usePlanner';
import type { Tool } from '../../../model/view/view';
import type { Action } from '../../commandPalette/actions';

export const LOOKING_TOOLS: Tool[] = ['select', 'hand', 'ruler'];

const TOOLS: [tool: Tool, name: string, icon: LucideIcon, key: string][] = [
  ['select', 'Select', MousePointer2, 'v'],
  ['several', 'Select several', SquareDashedMousePointer, 'a'],
  ['hand', 'Pan', Hand, 'h'],
  ['rect', 'Draw a rectangle', Square, 'r'],
  ['ellipse', 'Draw an ellipse', Circle, 'o'],
  ['polygon', 'Draw a polygon', Pentagon, 'p'],
  ['row', 'Plant one or a row', Sprout, 's'],
  ['patch', 'Plant a patch', Grid3x3, 'g'],
  ['pull', 'Pull plants', Shovel, 'x'],
  ['ruler', 'Measure', Ruler, 'm'],
];

export interface ToolAction extends Action {
  tool?: Tool;
}

export function toolActions({ view, canEdit, dispatch }: Planner): ToolAction[] {
  const tools = TOOLS.filter(([tool]) => canEdit || LOOKING_TOOLS.includes(tool)).map(
    ([tool, name, icon, key]) => ({
      tool,
      name,
      icon,
      keys: { key },
      keywords: ['tool'],
      pressed: view.tool === tool,
      run() {
        dispatch({ type: 'tool', tool });
        const plants = tool === 'row' || tool === 'patch';
        if (plants && !view.plant) dispatch({ type: 'tab', tab: 'plants' });
      },
    }),
  );
  const snap = {
    name: 'Snap to the grid and neighbours',
    icon: Magnet,
    keys: { key: 'n' },
    pressed: view.snapping,
    run: () => dispatch({ type: 'toolOptions', options: { snapping: !view.snapping } }),
  };
  return canEdit ? [...tools, snap] : tools;
}
