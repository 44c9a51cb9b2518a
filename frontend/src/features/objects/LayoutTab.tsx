import './objects.css';
import { usePlanner } from '../planner/context';
import { AddObject } from './AddObject';
import { BackdropSettings } from './BackdropSettings';
import { ObjectList } from './ObjectList';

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
