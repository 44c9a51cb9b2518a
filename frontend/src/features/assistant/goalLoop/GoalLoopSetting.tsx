// The card in the account's settings that switches the goal loop on and off.
import { useMutation, useQuery } from '@tanstack/react-query';
import { meQuery, switchGoalLoop } from '../../../api/account';
import { Checkbox } from '../../../ui/Field';
import { ErrorNotice } from '../../../ui/Notice';
import { showToast } from '../../../ui/toast';

export function GoalLoopSetting() {
  const saved = useQuery(meQuery).data?.goalLoop ?? false;
  const save = useMutation({
    mutationFn: switchGoalLoop,
    scope: { id: 'goal-loop-setting' },
    onSuccess: (_, on) => showToast({ text: `Goal loop switched ${on ? 'on' : 'off'}` }),
  });

  return (
    <section className="card stack">
      <h2>Goal loop</h2>
      <p className="muted">
        For jobs too long for one reply. Say “plan every bed for next year, and keep going until
        it’s finished”, and the assistant carries on by itself, even with this page closed. You can
        pause it, stop it, or undo all of it in one step.
      </p>
      <Checkbox
        label="Let the assistant keep going until a goal is met"
        value={save.isPending ? save.variables : saved}
        onValue={save.mutate}
      />
      <p className="muted small">Switching this off pauses any loop that is running.</p>
      <ErrorNotice error={save.error} />
    </section>
  );
}
