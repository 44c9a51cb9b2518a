import type { ToolStep } from './turns';

/**
 * What a tool is doing, until its own summary says what it did. Where the "What changed" card has
 * those words (`onCard`), the step goes back to naming what was asked, and keeps only the rest.
 */
export function stepText(step: ToolStep, onCard: string[] = []): string {
  if (!step.summary) return askedFor(step);
  const rest = onCard.reduce(
    (left, said) => left.replace(said.replace(/\.*$/, '.'), ''),
    step.summary,
  );
  if (rest === step.summary) return rest;
  return [askedFor(step), rest.replace(/And \d+ more changes\./, '').trim()]
    .filter(Boolean)
    .join('. ');
}

function askedFor({ name, arguments: args }: ToolStep): string {
  // Arguments are the model's, and may be anything. An id means nothing to a reader.
  const named = (key: string, otherwise: string) => {
    const value: unknown =
      typeof args === 'object' && args !== null ? Reflect.get(args, key) : null;
    return typeof value === 'string' && /\D/.test(value) ? value.slice(0, 80) : otherwise;
  };
  const [object, plant] = [named('object', 'a bed'), named('plant', 'a plant')];
  const texts = new Map([
    ['describe_garden', 'Looking at the garden'],
    ['find_plant', `Looking up ${named('query', 'a plant')}`],
    ['create_plant', `Adding ${named('name', 'a plant')} to your plants`],
    ['replant', `Replanting ${object} with ${plant}`],
    ['fill_region', `Planting ${plant} in ${object}`],
    ['place_planting', `Planting ${plant} in ${object}`],
    ['clear_object', `Clearing ${object}`],
    ['update_planting', 'Changing a planting'],
    ['create_object', `Adding ${named('name', 'something')} to the plan`],
    ['update_object', `Changing ${object}`],
    ['delete_object', `Deleting ${object}`],
    ['check_plan', 'Checking the plan'],
    ['add_journal_entry', 'Writing in the journal'],
    ['read_journal', 'Reading the journal'],
    ['log_harvest', `Logging a harvest of ${plant}`],
    ['add_seed_lot', `Adding ${plant} to your seed box`],
    ['list_tasks', 'Looking at the tasks'],
    ['add_task', `Adding a task: ${named('title', 'something to do')}`],
    ['complete_task', 'Ticking off a task'],
    ['rank_beds', `Finding the best bed for ${plant}`],
    ['start_next_season', 'Starting next season'],
    ['undo', 'Undoing'],
    ['goal_loop_start', 'Starting a goal loop'],
    ['goal_loop_complete', 'Finishing the goal loop'],
  ]);
  return texts.get(name) ?? `Using ${name.replaceAll('_', ' ')}`;
}
