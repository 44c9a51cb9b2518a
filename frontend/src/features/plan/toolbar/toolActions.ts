// The actions that pick up a tool or switch snapping, for the toolbar, the keyboard and the command
// palette.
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

/** The tools that change nothing, which a viewer has too. */
export const LOOKING_TOOLS: Tool[] = ['select', 'hand', 'ruler'];

const TOOLS: { tool: Tool; name: string; icon: LucideIcon; key: string }[] = [
  { tool: 'select', name: 'Select', icon: MousePointer2, key: 'v' },
  { tool: 'several', name: 'Select several', icon: SquareDashedMousePointer, key: 'a' },
  { tool: 'hand', name: 'Pan', icon: Hand, key: 'h' },
  { tool: 'rect', name: 'Draw a rectangle', icon: Square, key: 'r' },
  { tool: 'ellipse', name: 'Draw an ellipse', icon: Circle, key: 'o' },
  { tool: 'polygon', name: 'Draw a polygon', icon: Pentagon, key: 'p' },
  { tool: 'row', name: 'Plant one or a row', icon: Sprout, key: 's' },
  { tool: 'patch', name: 'Plant a patch', icon: Grid3x3, key: 'g' },
  { tool: 'pull', name: 'Pull plants', icon: Shovel, key: 'x' },
  { tool: 'ruler', name: 'Measure', icon: Ruler, key: 'm' },
];

export interface ToolAction extends Action {
  tool?: Tool;
}

export function toolActions({ view, canEdit, dispatch }: Planner): ToolAction[] {
  const offered = TOOLS.filter(({ tool }) => canEdit || LOOKING_TOOLS.includes(tool));
  const tools = offered.map(({ tool, name, icon, key }) => ({
    tool,
    name,
    icon,
    keys: { key },
    keywords: ['tool'],
    pressed: view.tool === tool,
    run() {
      dispatch({ type: 'tool', tool });
      const needsPlant = tool === 'row' || tool === 'patch';
      if (needsPlant && !view.plant) dispatch({ type: 'tab', tab: 'plants' });
    },
  }));
  const snap = {
    name: 'Snap to the grid and neighbours',
    icon: Magnet,
    keys: { key: 'n' },
    pressed: view.snapping,
    run: () => dispatch({ type: 'toolOptions', options: { snapping: !view.snapping } }),
  };
  return canEdit ? [...tools, snap] : tools;
}
