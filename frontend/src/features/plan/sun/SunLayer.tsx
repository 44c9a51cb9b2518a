// The layer of the plan that shows shadows or hours of sun. It lies over the beds and under their
// labels, and is painted in the garden's centimetres.
import { memo, useMemo } from 'react';
import { usePlanner } from '../../../model/view/usePlanner';
import { Painted } from '../canvas/Painted';
import { mapImage, paintMap, paintShadows } from './paint';
import { useSunView } from './sunView';
import { isLocated, useShadows, useSunHours } from './useSun';

export const SunLayer = memo(function SunLayer() {
  const { garden } = usePlanner();
  const { on, mode, minutes } = useSunView();
  if (!on || !isLocated(garden)) return null;
  return mode === 'shadows' ? <ShadowLayer minutes={minutes} /> : <HoursLayer />;
});

function ShadowLayer({ minutes }: { minutes: number }) {
  const { garden } = usePlanner();
  const { data } = useShadows(minutes);
  return data && <Painted name="wash" paint={(brush) => paintShadows(brush, garden, data)} />;
}

function HoursLayer() {
  const { garden } = usePlanner();
  const map = useSunHours().data?.map;
  const image = useMemo(() => map && mapImage(map), [map]);
  if (!map || !image) return null;
  return <Painted name="wash" paint={(brush) => paintMap(brush, garden, map, image)} />;
}
