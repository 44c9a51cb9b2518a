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
import { Button } from '../../ui/Button';
import { formatInstant } from '../calendar/dates';
import { usePlanner } from '../planner/context';
import { EntryChanges } from './EntryChanges';
import { useReverter } from './Reverter';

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
  const reverted = entry.revertedBy !== null;

  return (
    <li className="history-entry" data-source={entry.source} data-reverted={reverted}>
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
        {entry.status === 'partial' && <span className="badge tone-warning">Partial</span>}
      </div>
      {entry.status === 'open' && <span className="badge tone-info">In progress</span>}
      {reverted && <span className="badge">Reverted</span>}
      {canEdit && !reverted && entry.status !== 'open' && (
        <Button
          small
          aria-label={`Revert: ${entry.summary}`}
          busy={pending === entry.id}
          onClick={() => revert(entry.id)}
        >
          Revert
        </Button>
      )}
      {open && (
        <div className="history-detail">
          <EntryChanges id={entry.id} />
        </div>
      )}
    </li>
  );
}
