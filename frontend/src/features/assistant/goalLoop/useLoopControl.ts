// Sends Pause, Resume, Stop and the other controls to the open garden's goal loop, one at a time.
import { useMutation } from '@tanstack/react-query';
import { queryKeys, refresh } from '../../../api/cache';
import { controlGoalLoop } from '../../../api/goalLoop';
import type { LoopAction } from '../../../api/types';
import { useGarden } from '../../../model/garden/useGarden';
import { showError } from '../../../ui/toast';

export function useLoopControl() {
  const { id } = useGarden().garden;
  return useMutation({
    mutationFn: (action: LoopAction) => controlGoalLoop(id, action),
    scope: { id: `goal-loop-${id}` },
    onError: showError,
    // Not awaited: Resume must work as soon as an event has shown that the loop is paused.
    onSettled: () => {
      void refresh(queryKeys.goalLoop(id));
      void refresh(queryKeys.conversation(id));
    },
  });
}
