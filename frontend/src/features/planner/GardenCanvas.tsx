import { PlanCanvas } from '../canvas/PlanCanvas';
import { useMoves } from '../canvas/useMoves';
import { usePlanner } from './context';

/** Holds the drag under way, so that the panels don't render with each move of the pointer. */
export function GardenCanvas() {
  const planner = usePlanner();
  const moves = useMoves();
  return (
    <PlanCanvas
      shown={planner}
      moves={planner.canEdit ? moves : undefined}
      inWords="The Layout tab lists everything on the plan."
    />
  );
}
