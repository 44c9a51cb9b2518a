// The north arrow, the scale bar and the zoom buttons that float over the plan.
import { Maximize, Minus, Navigation2, Plus } from 'lucide-react';
import type { Units } from '../../../api/types';
import { formatLength } from '../../../model/measure/lengths';
import { roundLength } from '../../../model/view/viewport';
import { IconButton } from '../../../ui/Button';
import { type Camera, ZOOM_STEP } from './useViewport';

const SHORTEST_SCALE_BAR_PX = 56;

export function MapFurniture({ camera, units }: { camera: Camera; units: Units }) {
  const { scale } = camera.viewport;
  const barCm = roundLength(scale, SHORTEST_SCALE_BAR_PX, units);
  return (
    <>
      <div className="north" role="img" aria-label="North is up">
        <Navigation2 fill="currentColor" />N
      </div>
      <div className="scale-bar" role="img" aria-label={`Scale: ${formatLength(barCm, units)}`}>
        {formatLength(barCm, units)}
        <span style={{ width: barCm * scale }} />
      </div>
      <div className="zoom">
        <IconButton
          label="Zoom out"
          data-repeats
          icon={Minus}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton
          label="Zoom in"
          data-repeats
          icon={Plus}
          onClick={() => camera.zoomBy(ZOOM_STEP)}
        />
        <IconButton label="Fit the garden" icon={Maximize} onClick={camera.fitGarden} />
      </div>
    </>
  );
}
