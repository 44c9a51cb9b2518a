// The interactive plan. It joins the camera, the tools and the painting, for a garden's own page
// and for its public one.
import './canvas.css';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Check } from '../../../api/types';
import { applyEdit } from '../../../model/edits/applyEdit';
import { planBackdrop } from '../../../model/edits/backdrop';
import type { Edit } from '../../../model/edits/edit';
import { temporaryId } from '../../../model/edits/ids';
import { bounds, distance, fromPair, type Point, union } from '../../../model/plan/geometry';
import { type Scene, sceneOn } from '../../../model/plan/scene';
import type { ShownPlan } from '../../../model/view/usePlanner';
import { type Inset, toGarden, type Viewport } from '../../../model/view/viewport';
import { MapFurniture } from './MapFurniture';
import { PlanStage } from './PlanStage';
import { type Nudge, planKeys } from './planKeys';
import { selectedObjects } from './tools/state';
import { type Tools, useTools } from './useTools';
import { type Camera, type CloseUp, pointInElement, useViewport } from './useViewport';

interface Props {
  shown: ShownPlan;
  /** Tells a screen reader's user where to find the plan in words. */
  inWords: string;
  /** Without it, nothing can be changed. */
  editing?: { commit: (edit: Edit) => void; nudge: Nudge };
  problems?: Check[];
  /** Drawn over the objects, in centimetres. */
  wash?: ReactNode;
  /** Drawn under the labels, in screen pixels. Its scene follows the gesture under way. */
  marks?: (scene: Scene, viewport: Viewport) => ReactNode;
  /** The room that a toolbar takes at the edges. */
  inset?: Inset;
  closeUp?: CloseUp;
  /** Told where in the garden the mouse is, or that it has left. */
  onHover?: (at: Point | null) => void;
  children?: (tools: Tools, camera: Camera) => ReactNode;
}

const NO_PROBLEMS: Check[] = [];

/** How near the mouse must come to a problem's mark to show its message. */
const PROBLEM_REACH_PX = 11;

/** The plan as the gesture under way would leave it. */
function useDraftPlan({ plan, date, scene }: ShownPlan, edit: Edit | undefined) {
  // The same ids on every frame, so that a new object keeps its look while it is drawn.
  const ids = useRef<number[]>([]);
  return useMemo(() => {
    if (!edit) return { plan, scene };
    while (ids.current.length < edit.operations.length) ids.current.push(temporaryId());
    const draft = applyEdit(plan, edit, ids.current);
    return { plan: draft, scene: sceneOn(draft, date) };
  }, [plan, date, scene, edit]);
}

export function PlanCanvas(props: Props) {
  const { shown, inWords, editing, problems = NO_PROBLEMS, inset, onHover, children } = props;
  const { view } = shown;
  const surface = useRef<HTMLDivElement>(null);
  const camera = useViewport(surface, shown.plan.garden, inset, props.closeUp);
  const tools = useTools(camera, shown, editing?.commit);
  const { plan, scene } = useDraftPlan(shown, tools.feedback.edit);
  const [pointedAt, setPointedAt] = useState<Check>();
  const { viewport, size } = camera;
  const measured = size.width > 0 && size.height > 0;

  const reveal = useEffectEvent((_selection: string) => {
    const selected = selectedObjects(shown);
    if (selected.length > 0) camera.reveal(union(selected.map(bounds)));
  });
  const selection = view.selectedIds.join();
  useEffect(() => reveal(selection), [selection]);

  function hover(at: Point | null) {
    onHover?.(at);
    if (!at || tools.isPressed()) {
      setPointedAt(undefined);
      return;
    }
    const isNear = (check: Check) =>
      distance(at, fromPair(check.at)) * viewport.scale < PROBLEM_REACH_PX;
    setPointedAt(problems.find(isNear));
  }

  // During a drag the marks would stay behind while their objects move, so none is shown.
  const marked = tools.feedback.edit ? NO_PROBLEMS : problems;
  const hoveredProblem = marked.find((check) => check === pointedAt);
  const tag = hoveredProblem && { at: fromPair(hoveredProblem.at), text: hoveredProblem.message };

  return (
    <div className="plan">
      <div
        ref={surface}
        className="plan-surface"
        style={{ cursor: tools.cursor }}
        role="application"
        aria-label="Garden plan"
        aria-describedby="plan-help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it pans and zooms by keyboard
        tabIndex={0}
        data-viewport={measured ? `${viewport.x} ${viewport.y} ${viewport.scale}` : undefined}
        onKeyDown={planKeys(tools, camera, shown, editing?.nudge)}
        onMouseMove={(event) =>
          hover(toGarden(viewport, pointInElement(event.currentTarget, event)))
        }
        onMouseLeave={() => hover(null)}
        {...tools.pointerEvents}
      >
        {measured && (
          <PlanStage
            garden={plan.garden}
            backdrop={planBackdrop(plan)}
            scene={scene}
            view={view}
            viewport={viewport}
            size={size}
            wash={props.wash}
            marks={props.marks?.(scene, viewport)}
            feedback={{ tag, ...tools.feedback }}
            problems={marked}
            canEdit={editing !== undefined}
          />
        )}
      </div>
      <p id="plan-help" hidden>
        Arrow keys {editing ? 'move the selection, or else pan' : 'pan'}. Plus and minus zoom, and 0
        fits the garden. {inWords}
      </p>
      {children?.(tools, camera)}
      {measured && <MapFurniture camera={camera} units={plan.garden.units} />}
    </div>
  );
}
