// The buttons under a failed turn: Retry, and Carry on. Neither does its saved work a second time.
import { useQuery } from '@tanstack/react-query';
import { RotateCw, StepForward } from 'lucide-react';
import { useState } from 'react';
import { changeSetQuery } from '../../../api/history';
import { usePlanner } from '../../../model/view/usePlanner';
import { useReverter } from '../../../model/writes/useReverter';
import { Button } from '../../../ui/Button';
import type { Turn } from './turns';

const CARRY_ON =
  'Carry on with my last request. Do only what is left, and don’t repeat what was saved.';

interface Props {
  turn: Turn;
  onSend: (message: string) => void;
}

export function AfterFailure({ turn: { message, changeSetId }, onSend }: Props) {
  if (changeSetId === null) return <RetryAlone onRetry={() => onSend(message)} />;
  return <AfterSavedWork message={message} changeSetId={changeSetId} onSend={onSend} />;
}

function RetryAlone({ onRetry }: { onRetry: () => void }) {
  return (
    <div className="row">
      <Button small icon={RotateCw} onClick={onRetry}>
        Retry
      </Button>
    </div>
  );
}

interface SavedWorkProps {
  message: string;
  changeSetId: number;
  onSend: (message: string) => void;
}

function AfterSavedWork({ message, changeSetId, onSend }: SavedWorkProps) {
  const { garden } = usePlanner();
  const { revertAndWait } = useReverter();
  const { data: saved } = useQuery(changeSetQuery(garden.id, changeSetId));
  const [retry, setRetry] = useState<'idle' | 'undoing' | 'notSent'>('idle');

  async function undoAndRetry() {
    setRetry('undoing');
    const undone = await revertAndWait(changeSetId);
    setRetry(undone ? 'idle' : 'notSent');
    if (undone) onSend(message);
  }

  // The turn's card shows the wait, or the error.
  if (!saved) return null;
  const undoing = retry === 'undoing';
  const partlyUndone = saved.stayed.length > 0;
  if (saved.revertedBy !== null && !partlyUndone && !undoing) {
    return <RetryAlone onRetry={() => onSend(message)} />;
  }

  let advice = 'Retry first undoes what was saved. Carry on keeps it, and asks for the rest.';
  if (partlyUndone) {
    advice = 'Some of what was saved has stayed, so starting again could repeat it.';
  } else if (retry === 'notSent') {
    advice = `Your message wasn’t sent again, since the undo didn’t go through. ${advice}`;
  }

  return (
    <div className="stack tight">
      <p className="muted small">{advice}</p>
      <div className="row wrap">
        {!partlyUndone && (
          <Button small icon={RotateCw} busy={undoing} onClick={undoAndRetry}>
            Retry
          </Button>
        )}
        <Button small icon={StepForward} disabled={undoing} onClick={() => onSend(CARRY_ON)}>
          Carry on
        </Button>
      </div>
    </div>
  );
}
