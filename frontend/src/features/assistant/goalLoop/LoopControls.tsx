// A goal loop's buttons, such as Pause, Resume and Stop.
import { ChevronsUp, type LucideIcon, Pause, Play, Square, X } from 'lucide-react';
import type { LoopAction } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { useLoopControl } from './useLoopControl';

const CONTROLS: Record<LoopAction, { label: string; icon: LucideIcon; hint: string }> = {
  pause: { label: 'Pause', icon: Pause, hint: 'Pause once the turn under way has finished' },
  resume: { label: 'Resume', icon: Play, hint: 'Carry on from where it paused' },
  raiseCap: { label: 'Raise cap', icon: ChevronsUp, hint: 'Allow up to 25 more iterations' },
  stop: { label: 'Stop', icon: Square, hint: 'End the loop for good, and keep its changes' },
  dismiss: { label: 'Dismiss', icon: X, hint: 'Put the loop away. Its changes stay in History' },
};

export function LoopControls({ actions }: { actions: LoopAction[] }) {
  const { mutate, isPending, variables } = useLoopControl();
  return actions.map((action) => {
    const { label, icon, hint } = CONTROLS[action];
    return (
      <Button
        key={action}
        small
        variant={action === 'resume' ? 'primary' : 'plain'}
        icon={icon}
        title={hint}
        busy={isPending && variables === action}
        onClick={() => mutate(action)}
      >
        <span className="loop-control-label">{label}</span>
      </Button>
    );
  });
}
