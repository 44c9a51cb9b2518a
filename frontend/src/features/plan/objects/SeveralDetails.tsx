// What the Details tab shows while several objects are selected.
import { Trash2 } from 'lucide-react';
import type { GardenObject } from '../../../api/types';
import { deleteObjects, describeObjects, unlocked } from '../../../model/edits/arrange';
import { boxSizeCm } from '../../../model/edits/reshape';
import { formatSize } from '../../../model/measure/lengths';
import { bounds, union } from '../../../model/plan/geometry';
import { usePlanner } from '../../../model/view/usePlanner';
import { useCommit } from '../../../model/writes/useCommit';
import { Button } from '../../../ui/Button';
import { ActionButton } from '../../commandPalette/ActionButton';
import { alignActions } from '../toolbar/alignActions';

const MAX_NAMED = 12;

export function SeveralDetails({ objects }: { objects: GardenObject[] }) {
  const { garden, canEdit } = usePlanner();
  const commit = useCommit();
  const unlockedObjects = unlocked(objects);
  const names = objects.slice(0, MAX_NAMED).map(({ name }) => name);

  return (
    <>
      <div>
        <h2>{describeObjects(objects)}</h2>
        <p className="muted">
          {formatSize(boxSizeCm(union(objects.map(bounds))), garden.units)} in all
        </p>
      </div>
      <p>
        {names.join(', ')}
        {objects.length > MAX_NAMED && ` and ${objects.length - MAX_NAMED} more`}
      </p>
      {canEdit && unlockedObjects.length > 0 && (
        <>
          <section className="stack tight">
            <h3>Line up</h3>
            <div className="align-buttons">
              {alignActions(objects, commit).map((action) => (
                <ActionButton key={action.name} action={action} />
              ))}
            </div>
          </section>
          <Button
            variant="danger"
            icon={Trash2}
            onClick={() => commit(deleteObjects(unlockedObjects))}
          >
            Delete {describeObjects(unlockedObjects)}
          </Button>
        </>
      )}
    </>
  );
}
