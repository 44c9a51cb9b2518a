import { Focus, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { bounds, union } from '../../../model/plan/geometry';
import { patchesInBeds } from '../../../model/plan/patches';
import { usePlanner } from '../../../model/view/usePlanner';
import { asCommand } from '../../commandPalette/actions';
import { useCommands } from '../../commandPalette/registry';
import type { Camera } from '../canvas/useViewport';
import { useShortcuts } from './useShortcuts';

export function CameraCommands({ camera }: { camera: Camera }) {
  const { selection, scene, view } = usePlanner();
  const chosen = [...selection, ...patchesInBeds(scene, view.selectedPlantingIds)];
  const zoomToSelection = {
    name: 'Zoom to the selection',
    icon: Focus,
    keys: { key: 'f' },
    disabled: chosen.length === 0,
    run: () => camera.zoomTo(union(chosen.map(({ object }) => bounds(object)))),
  };
  useShortcuts([zoomToSelection]);
  useCommands([
    asCommand(zoomToSelection),
    { name: 'Zoom in', icon: ZoomIn, shortcut: '+', run: () => camera.zoomBy(1.4) },
    { name: 'Zoom out', icon: ZoomOut, shortcut: '−', run: () => camera.zoomBy(1 / 1.4) },
    { name: 'Fit the garden', icon: Maximize, shortcut: '0', run: camera.fitGarden },
  ]);
  return null;
}
