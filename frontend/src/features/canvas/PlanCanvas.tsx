import './canvas.css';
import { useRef } from 'react';
import type { ShownPlan } from '../planner/context';
import { MapFurniture } from './MapFurniture';
import { PlanStage } from './PlanStage';
import { useCanvasInput } from './useCanvasInput';
import type { Moves } from './useMoves';
import { useViewport } from './useViewport';

interface Props {
  shown: ShownPlan;
  /** Without them, nothing can be dragged. */
  moves?: Moves;
  /** Tells a screen reader's user where to find the plan in words. */
  inWords: string;
}

export function PlanCanvas({ shown, moves, inWords }: Props) {
  const { garden } = shown.plan;
  const surface = useRef<HTMLDivElement>(null);
  const camera = useViewport(surface, garden);
  const input = useCanvasInput(camera, shown, moves);
  const { viewport, size } = camera;
  const measured = size.width > 0 && size.height > 0;

  return (
    <div className="plan">
      <div
        ref={surface}
        className="plan-surface"
        role="application"
        aria-label="Garden plan"
        aria-describedby="plan-help"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it pans and zooms by keyboard
        tabIndex={0}
        data-viewport={measured ? `${viewport.x} ${viewport.y} ${viewport.scale}` : undefined}
        {...input}
      >
        {measured && (
          <PlanStage
            garden={garden}
            scene={moves?.scene ?? shown.scene}
            view={shown.view}
            viewport={viewport}
            size={size}
          />
        )}
      </div>
      <p id="plan-help" hidden>
        Arrow keys pan, plus and minus zoom, and 0 fits the garden. {inWords}
      </p>
      {measured && <MapFurniture camera={camera} units={garden.units} />}
    </div>
  );
}
