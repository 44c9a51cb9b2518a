// The Layout tab, which adds objects, lists them, and sets the background photo.
import '../../features/plan/objects/objects.css';
import { AddObject } from '../../features/plan/objects/AddObject';
import { BackdropSettings } from '../../features/plan/objects/BackdropSettings';
import { ObjectList } from '../../features/plan/objects/ObjectList';
import { usePlanner } from '../../model/view/usePlanner';

export function LayoutTab() {
  const { canEdit } = usePlanner();
  return (
    <div className="tab-body stack">
      <h2 className="visually-hidden">Layout</h2>
      {canEdit && <AddObject />}
      <ObjectList />
      {canEdit && <BackdropSettings />}
    </div>
  );
}
