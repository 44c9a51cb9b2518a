// Ticks a task off as done on a day, or unticks one that is done. The announcement says which of
// the planting's dates that moved.
import { getPlanting, type Todo, tickTodo } from '../../../api/tasks';
import { useGarden } from '../../../model/garden/useGarden';
import type { Day } from '../../../model/time/dates';
import { useEdit } from '../../../model/writes/useEdit';
import { movesDates, whatMoved } from './week';

export function useTick(todo: Todo, { ownErrors = false, onTicked = () => {} } = {}) {
  const { garden, plan } = useGarden();
  const title = todo.title.split('\n')[0];

  return useEdit(
    async (date: Day) => {
      const before = plan.plantings.find(({ id }) => id === todo.plantingIds[0]);
      const { changeSetId } = await tickTodo(garden.id, { key: todo.key, done: !todo.done, date });
      let announcement = `${todo.done ? 'To do again' : 'Done'}: ${title}`;
      if (before && !todo.done && movesDates(todo)) {
        // The tick has been saved, so a failure to read the planting again is no error.
        const after = await getPlanting(before.id).catch(() => before);
        const moved = whatMoved(todo.step, date, before, after);
        if (moved) announcement += `. ${moved}`;
      }
      onTicked();
      return { data: announcement, changeSetId };
    },
    { ownErrors, announce: (text) => text },
  );
}
