import { Pencil, Redo2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../ui/Button';
import { EditGardenDialog } from '../gardens/GardenDialog';
import { useReverter } from '../history/Reverter';
import { ShareButton } from '../sharing/ShareButton';
import { TopBar } from '../shell/TopBar';
import { usePlanner } from './context';

export function GardenBar({ connected }: { connected: boolean }) {
  const { garden, canEdit } = usePlanner();
  const { revert } = useReverter();
  const [editing, setEditing] = useState(false);

  return (
    <TopBar>
      <h1 className="garden-name truncate">{garden.name}</h1>
      {canEdit ? (
        <IconButton label="Edit garden" icon={Pencil} onClick={() => setEditing(true)} />
      ) : (
        <span className="badge">View only</span>
      )}
      <span role="status" className="row end connection">
        {!connected && <span className="badge tone-warning">Reconnecting…</span>}
      </span>
      {canEdit && (
        <>
          <IconButton label="Undo last edit" icon={Undo2} onClick={() => revert('undo')} />
          <IconButton label="Redo last edit" icon={Redo2} onClick={() => revert('redo')} />
        </>
      )}
      <ShareButton garden={garden} />
      {editing && canEdit && <EditGardenDialog garden={garden} onClose={() => setEditing(false)} />}
    </TopBar>
  );
}
