// How this tab looks at the plan (the day, the selection, the tool and the open panels), and the
// actions that change that.

import type { ObjectKind, Plant } from '../../api/types';
import type { Patch } from '../plan/scene';
import type { Start } from '../plants/starts';
import { type Day, type DayRange, inRange, rangeAround } from '../time/dates';

/** The tabs of the left panel. */
export type ToolTab = 'layout' | 'plants';
/** The tabs of the right panel. */
export type InfoTab = 'assistant' | 'details' | 'history';
export type Tab = ToolTab | InfoTab;

/** The drawing alone, or with the timeline or the list. */
export type ShownAs = 'drawing' | 'timeline' | 'list';

export type Tool =
  | 'select'
  | 'several'
  | 'hand'
  | 'rect'
  | 'ellipse'
  | 'polygon'
  | 'corners'
  | 'row'
  | 'patch'
  | 'pull'
  | 'ruler'
  | 'movePhoto'
  | 'scalePhoto';

/** What the tools work with. */
export interface ToolOptions {
  drawKind: ObjectKind;
  plant: Plant | null;
  /** In place of the plant's own. */
  spacingCm: number | null;
  /** The seed lot to draw on, and whether the gardener chose it. It counts only for its plant. */
  seed: { plantId: number; lotId: number | null; chosen?: boolean } | null;
  /** How the gardener chose to start a plant. It counts only for that plant. */
  start: { plantId: number; way: Start } | null;
  /** Whether the plant is for filling the selected bed, rather than for planting by hand. */
  filling: boolean;
  snapping: boolean;
}

/** How this tab looks at the garden. None of it is saved. */
export interface View extends ToolOptions {
  /** Null follows the garden's today. */
  date: Day | null;
  /** The days that the slider spans. */
  range: DayRange;
  shownAs: ShownAs;
  selectedIds: number[];
  /** Either objects or plantings are selected, never both. */
  selectedPlantingIds: number[];
  tool: Tool;
  /** The objects that glow, to show what a change touched. */
  highlightedIds: number[];
  /** A fill that hasn't been made yet. */
  preview: (Patch & { replaces: boolean }) | null;
  toolTab: ToolTab;
  infoTab: InfoTab;
  /** On a narrow screen there is one panel, which shows this. */
  lastTab: Tab;
  /** Whether a phone's bottom sheet is raised. */
  sheetOpen: boolean;
}

export type ViewAction =
  | { type: 'date'; date: Day | null }
  | { type: 'today'; today: Day }
  | { type: 'showAs'; shownAs: ShownAs }
  | { type: 'select'; ids: number[]; plantingIds?: number[] }
  /** Swaps temporary ids in the selection for those that the server gave. */
  | { type: 'renumber'; id: (id: number) => number }
  | { type: 'tool'; tool: Tool }
  | { type: 'toolOptions'; options: Partial<ToolOptions> }
  | { type: 'highlight'; ids: number[] }
  | { type: 'preview'; preview: View['preview'] }
  | { type: 'tab'; tab: Tab }
  | { type: 'sheet'; open: boolean };

export const toggleId = (ids: number[], id: number) =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

/** The seed lot that planting this plant draws on, if one is set for it. */
export function seedLotFor({ seed }: ToolOptions, plant: Plant): number | undefined {
  if (seed?.plantId !== plant.id) return undefined;
  return seed.lotId ?? undefined;
}

/** The way to start this plant, if the gardener has chosen one. */
export const startFor = ({ start }: ToolOptions, plant: Plant) =>
  start?.plantId === plant.id ? start.way : undefined;

export function initialView(today: Day, assistant: boolean): View {
  const infoTab = assistant ? 'assistant' : 'details';
  return {
    date: null,
    range: rangeAround(today),
    shownAs: 'drawing',
    selectedIds: [],
    selectedPlantingIds: [],
    tool: 'select',
    drawKind: 'bed',
    plant: null,
    spacingCm: null,
    start: null,
    seed: null,
    filling: false,
    snapping: true,
    highlightedIds: [],
    preview: null,
    toolTab: 'layout',
    infoTab,
    lastTab: assistant ? 'assistant' : 'layout',
    sheetOpen: false,
  };
}

export function viewReducer(view: View, action: ViewAction): View {
  switch (action.type) {
    case 'date': {
      const { date } = action;
      const range = !date || inRange(date, view.range) ? view.range : rangeAround(date);
      return { ...view, date, range };
    }
    case 'today':
      return { ...view, date: null, range: rangeAround(action.today) };
    case 'showAs':
      return { ...view, shownAs: action.shownAs };
    case 'select': {
      const { ids: selectedIds, plantingIds: selectedPlantingIds = [] } = action;
      const next = { ...view, selectedIds, selectedPlantingIds, highlightedIds: [] };
      if (view.tool === 'corners') next.tool = 'select';
      if (selectedIds.length + selectedPlantingIds.length === 0) return next;
      // The assistant and the plant picker act on the selection, so they stay open.
      if (view.infoTab !== 'assistant') next.infoTab = 'details';
      if (view.lastTab !== 'assistant' && view.lastTab !== 'plants') next.lastTab = 'details';
      return next;
    }
    case 'renumber':
      return {
        ...view,
        selectedIds: view.selectedIds.map(action.id),
        selectedPlantingIds: view.selectedPlantingIds.map(action.id),
      };
    case 'tool': {
      const { tool } = action;
      // On a phone, a tool needs the room that the sheet takes.
      return tool === 'select'
        ? { ...view, tool }
        : { ...view, tool, filling: false, sheetOpen: false };
    }
    case 'toolOptions':
      return { ...view, ...action.options };
    case 'highlight':
      return { ...view, highlightedIds: action.ids };
    case 'preview':
      return view.preview === action.preview ? view : { ...view, preview: action.preview };
    case 'tab': {
      const { tab } = action;
      const next = { ...view, lastTab: tab, sheetOpen: true };
      if (tab === 'layout' || tab === 'plants') next.toolTab = tab;
      else next.infoTab = tab;
      return next;
    }
    case 'sheet':
      return { ...view, sheetOpen: action.open };
  }
}
