// Under a task to sow or plant out: why it had better wait, and the button that moves it.
import './weather.css';
import { CalendarArrowUp, ThermometerSnowflake } from 'lucide-react';
import type { Todo } from '../../../api/tasks';
import type { TaskWarning } from '../../../api/weather';
import { editPlanArgs } from '../../../model/commands/editPlan';
import { useGarden } from '../../../model/garden/useGarden';
import { dayFormatter } from '../../../model/time/dates';
import { useCommand } from '../../../model/writes/useCommand';
import { Button } from '../../../ui/Button';
import { postpone } from './postpone';

const formatNearDay = dayFormatter({ weekday: 'short', day: 'numeric', month: 'short' });

export function ColdSpell({ todo, warning }: { todo: Todo; warning: TaskWarning }) {
  const { plan, replica, canEdit } = useGarden();
  const command = useCommand<'editPlan'>({ announce: true });
  const { firstGoodDay, plantingIds, message } = warning;
  const plantings = replica.plantings.filter(({ id }) => plantingIds.includes(id));
  const operations = firstGoodDay ? postpone(plantings, firstGoodDay) : [];
  // It has been moved, and the weather has not been asked for since.
  if (firstGoodDay && operations.length === 0) return null;

  function moveTo(dayName: string) {
    const plantName = plan.plants.find(({ id }) => id === todo.plantId)?.name ?? 'a crop';
    const summary = `Moved ${plantName} in ${todo.objectName} to ${dayName}`;
    const args = editPlanArgs(plan, { summary, operations });
    command.mutate({ name: 'editPlan', args, summary });
  }

  return (
    <div className="notice cold-spell">
      <ThermometerSnowflake />
      <p className="grow">{message}</p>
      {canEdit && firstGoodDay && (
        <Button small icon={CalendarArrowUp} onClick={() => moveTo(formatNearDay(firstGoodDay))}>
          Move to {formatNearDay(firstGoodDay)}
        </Button>
      )}
    </div>
  );
}
