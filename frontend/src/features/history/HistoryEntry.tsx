// One change set in the History tab: who did what and when, with its Revert or Redo button.
import {
  Braces,
  ChevronDown,
  FileUp,
  type LucideIcon,
  MessageCircle,
  MousePointer2,
  Plug,
  Repeat,
  Undo2,
} from 'lucide-react';
import type { ChangeSet } from '../../api/types';
import { formatInstant } from '../../model/time/dates';
import { usePlanner } from '../../model/view/usePlanner';
import { useReverter } from '../../model/writes/useReverter';
import { Button } from '../../ui/Button';
import { EntryChanges } from './EntryChanges';
import { PartlyUndoneBadge, Stayed } from './Stayed';

const SOURCES: Record<ChangeSet['source'], { label: string; icon: LucideIcon }> = {
  ui: { label: 'in the app', icon: MousePointer2 },
  agent: { label: 'with the assistant', icon: MessageCircle },
  api: { label: 'through the API', icon: Braces },
  mcp: { label: 'through MCP', icon: Plug },
  import: { label: 'by import', icon: FileUp },
};

const GOAL_LOOP = { label: 'in a goal loop', icon: Repeat };

interface Props {
  entry: ChangeSet;
  open: boolean;
  onToggle: () => void;
}

export function HistoryEntry({ entry, open, onToggle }: Props) {
  const { canEdit } = usePlanner();
  const { revert, pending } = useReverter();
  const source = entry.goalLoopId === null ? SOURCES[entry.source] : GOAL_LOOP;
  const Icon = entry.reverts === null ? source.icon : Undo2;
  const isUndone = entry.revertedBy !== null;
  const isPartlyUndone = entry.stayed.length > 0;
  const isWhollyUndone = isUndone && !isPartlyUndone;

  return (
    <li className="history-entry" data-source={entry.source} data-reverted={isWhollyUndone}>
      <span className="history-icon">
        <Icon />
      </span>
      <div className="grow">
        <button type="button" className="history-toggle" aria-expanded={open} onClick={onToggle}>
          <span className="history-summary">{entry.summary}</span>
          <ChevronDown />
        </button>
        <p className="muted small">
          {entry.actor.displayName}, {source.label}
          <br />
          <time dateTime={entry.createdAt}>{formatInstant(entry.createdAt)}</time>
        </p>
        <div className="row wrap history-badges">
          {entry.status === 'partial' && <span className="badge tone-warning">Partial</span>}
          {isWhollyUndone && <span className="badge">Reverted</span>}
          {isPartlyUndone && <PartlyUndoneBadge />}
        </div>
      </div>
      {entry.status === 'open' && <span className="badge tone-info">In progress</span>}
      {canEdit && !isUndone && entry.status !== 'open' && (
        <Button
          small
          aria-label={`Revert: ${entry.summary}`}
          busy={pending === entry.id}
          onClick={() => revert(entry.id)}
        >
          Revert
        </Button>
      )}
      {/* An undo or a redo has no Redo button. The change that it began with has one. */}
      {canEdit && isUndone && entry.reverts === null && (
        <Button
          small
          aria-label={`Redo: ${entry.summary}`}
          busy={pending === entry.id}
          onClick={() => revert({ redo: entry.id })}
        >
          Redo
        </Button>
      )}
      {isPartlyUndone && (
        <div className="history-detail">
          <Stayed sentences={entry.stayed} />
        </div>
      )}
      {open && (
        <div className="history-detail">
          <EntryChanges id={entry.id} />
        </div>
      )}
    </li>
  );
}
