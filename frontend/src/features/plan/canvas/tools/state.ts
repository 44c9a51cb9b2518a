// What a canvas tool is made of. Each tool is a small state machine: a state handles a pointer
// event by returning the next state.
import type { FillRequest, GardenObject, Plant } from '../../../../api/types';
import type { Edit } from '../../../../model/edits/edit';
import type { Box, Point } from '../../../../model/plan/geometry';
import type { PatchInBed } from '../../../../model/plan/patches';
import type { Line } from '../../../../model/plan/snapping';
import type { ShownPlan } from '../../../../model/view/usePlanner';
import type { Viewport } from '../../../../model/view/viewport';

/** How soon and how near a second press must come. */
export const DOUBLE_CLICK = { ms: 400, pixels: 14 };

export interface Pointer {
  id: number;
  screen: Point;
  /** In the garden, in centimetres. */
  at: Point;
  touch?: boolean;
  shift?: boolean;
  alt?: boolean;
  /** Ctrl or Cmd is held, which turns snapping off if it is on, and on if it is off. */
  control?: boolean;
  /** The middle button, or the space bar, makes any tool pan. */
  pans?: boolean;
  /** The second press of a double click. */
  double?: boolean;
}

/** A rectangle of a bed that the server is to fill with a plant. */
export interface SketchedFill {
  bed: GardenObject;
  plant: Plant;
  request: FillRequest;
}

/** What a tool can see and do. */
export interface Editor extends ShownPlan {
  canEdit: boolean;
  viewport: Viewport;
  setViewport: (viewport: Viewport) => void;
  commit: (edit: Edit) => void;
  fill: (fill: SketchedFill) => void;
  /** Says why a gesture changed nothing. */
  explain: (text: string) => void;
}

/** What a state draws. None of it is saved, so leaving the state is all it takes to roll back. */
export interface ToolFeedback {
  /** The plan is drawn as if this had been made. */
  edit?: Edit;
  hovered?: GardenObject[];
  guides?: Line[];
  /** Labelled with their lengths. */
  measures?: Line[];
  marquee?: Box;
  outline?: { points: Point[]; closed?: boolean; faulty?: boolean };
  /** Plants about to go in. */
  ghost?: PatchInBed;
  fill?: SketchedFill;
  /** Plants about to be pulled. */
  rings?: { at: Point; radiusCm: number }[];
  /** A few words by the pointer. If it is `faulty`, letting go saves nothing. */
  tag?: { at: Point; text: string; faulty?: boolean };
}

/** Null puts the tool back in the state that it starts in. */
export type NextState = ToolState | null;
type Handler = (pointer: Pointer, editor: Editor) => NextState;

/** One step of a tool. An event with no handler leaves it as it is. */
export interface ToolState {
  cursor?: string;
  feedback?: ToolFeedback;
  /** It holds work between presses, such as a polygon's corners. */
  unfinished?: boolean;
  /** Taking the pointer to the edge of the canvas pans the plan. */
  pansAtEdge?: boolean;
  /** The length that was measured. */
  measured?: Line;
  down?: Handler;
  move?: Handler;
  up?: Handler;
  keys?: Record<string, (editor: Editor) => NextState>;
}

/** How near a pointer must come to something small, in centimetres. */
export const pointerReachCm = ({ touch }: Pointer, { viewport }: Editor) =>
  (touch ? 24 : 9) / viewport.scale;

export const selectedInScene = ({ scene, view }: Pick<ShownPlan, 'scene' | 'view'>) =>
  scene.filter(({ object }) => view.selectedIds.includes(object.id));

export const selectedObjects = (shown: Pick<ShownPlan, 'scene' | 'view'>) =>
  selectedInScene(shown).map(({ object }) => object);
