import './canvas.css';
import { useRef } from 'react';
import { usePlanner } from '../planner/context';
import { MapFurniture } from './MapFurniture';
import { PlanStage } from './PlanStage';
import { useCanvasInput } from './useCanvasInput';
import { useMoves } from './useMoves';
import { useViewport } from './useViewport';

export function PlanCanvas() {
  const { garden, view } = usePlanner();
  const surface = useRef<HTMLDivElement>(null);
  const camera = useViewport(surface, garden);
  const moves = useMoves();
  const input = useCanvasInput(camera, moves);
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
            scene={moves.scene}
            view={view}
            viewport={viewport}
            size={size}
          />
        )}
      </div>
      <p id="plan-help" hidden>
        Arrow keys pan, plus and minus zoom, and 0 fits the garden. The Layout tab lists everything
        on the plan.
      </p>
      {measured && <MapFurniture camera={camera} units={garden.units} />}
    </div>
  );
}
