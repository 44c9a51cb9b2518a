import { type Day, type DayRange, inRange, rangeAround } from '../calendar/dates';
import type { Patch } from './scene';

export type ToolTab = 'layout' | 'plants';
export type InfoTab = 'assistant' | 'details' | 'history';
export type Tab = ToolTab | InfoTab;

/** How this tab looks at the garden. None of it is saved. */
export interface View {
  /** Null follows the garden's today. */
  date: Day | null;
  /** The days that the slider spans. */
  range: DayRange;
  selectedIds: number[];
  highlightedIds: number[];
  /** A fill that hasn't been made yet. */
  preview: (Patch & { replaces: boolean }) | null;
  toolTab: ToolTab;
  infoTab: InfoTab;
  /** On a narrow screen there is one panel, which shows this. */
  lastTab: Tab;
  sheetOpen: boolean;
}

export type ViewAction =
  | { type: 'date'; date: Day | null }
  | { type: 'select'; ids: number[] }
  | { type: 'highlight'; ids: number[] }
  | { type: 'preview'; preview: View['preview'] }
  | { type: 'tab'; tab: Tab }
  | { type: 'sheet'; open: boolean };

export function initialView(today: Day, assistant: boolean): View {
  const infoTab = assistant ? 'assistant' : 'details';
  return {
    date: null,
    range: rangeAround(today),
    selectedIds: [],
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
    case 'select': {
      const next = { ...view, selectedIds: action.ids, highlightedIds: [] };
      if (action.ids.length === 0) return next;
      // The assistant and the plant picker act on the selection, so they stay open.
      if (view.infoTab !== 'assistant') next.infoTab = 'details';
      if (view.lastTab !== 'assistant' && view.lastTab !== 'plants') next.lastTab = 'details';
      return next;
    }
    case 'highlight':
      return { ...view, highlightedIds: action.ids };
    case 'preview':
      return view.preview === action.preview ? view : { ...view, preview: action.preview };
    case 'tab': {
      const { tab } = action;
      const side = tab === 'layout' || tab === 'plants' ? { toolTab: tab } : { infoTab: tab };
      return { ...view, ...side, lastTab: tab, sheetOpen: true };
    }
    case 'sheet':
      return { ...view, sheetOpen: action.open };
  }
}
