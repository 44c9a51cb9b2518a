// The dialogs that add and edit one of the gardener's own tasks.
import { useQuery } from '@tanstack/react-query';
import { taskQuery } from '../../../api/tasks';
import type { Day } from '../../../model/time/dates';
import { Dialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { TaskForm } from './TaskForm';

export function NewTaskDialog({ dueOn, onClose }: { dueOn: Day; onClose: () => void }) {
  return (
    <Dialog
      title="Add a task"
      description="Sowing, planting out and clearing are listed for you. Add the rest here."
      onClose={onClose}
    >
      <TaskForm
        start={{ title: '', notes: '', objectId: null, dueOn, repeat: null }}
        onClose={onClose}
      />
    </Dialog>
  );
}

export function EditTaskDialog({ taskId, onClose }: { taskId: number; onClose: () => void }) {
  const { data: task, error, refetch } = useQuery(taskQuery(taskId));
  const description = task?.repeat
    ? 'This changes every time that it comes round.'
    : 'Change it, or move it to another day.';
  return (
    <Dialog title="Edit task" description={description} onClose={onClose}>
      {task && <TaskForm start={task} taskId={task.id} onClose={onClose} />}
      {!task && !error && <Loading label="Loading the task" />}
      <ErrorNotice error={error} onRetry={refetch} />
    </Dialog>
  );
}
