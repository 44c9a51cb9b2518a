// The line that the chat shows for each tool call of a turn.
import type { TurnStep } from './turns';

/** A name in a tool's arguments is cut to this length. */
const MOST_NAME_CHARACTERS = 80;
const MOST_CROPS_NAMED = 3;

/**
 * While a tool runs, the line says what was asked of it, and afterwards it is the tool's own summary.
 * A "What changed" card (`hasCard`) lists the changes already, so a step that made some goes back to
 * saying what was asked, followed by its warnings.
 */
export function stepText({ name, arguments: toolArguments, result }: TurnStep, hasCard = false) {
  const request = requestText(name, toolArguments);
  if (!result?.summary) return request;
  if (!hasCard || result.changeCount === 0) return result.summary;
  if (result.warnings.length === 0) return request;
  return `${request}. ${result.warnings.map(({ message }) => message).join(' ')}`;
}

/** The model wrote the arguments, so they may be anything. */
function argument(toolArguments: unknown, key: string): unknown {
  if (typeof toolArguments !== 'object' || toolArguments === null) return undefined;
  return Reflect.get(toolArguments, key);
}

/** A bare id means nothing to a reader, and nor does a blank. */
function asName(value: unknown): string | undefined {
  const isName = typeof value === 'string' && /[^\d\s]/.test(value);
  return isName ? value.trim().slice(0, MOST_NAME_CHARACTERS) : undefined;
}

/** Such as "Planning a year for 4 people: tomatoes, beans, kale and 2 more". */
function planSeasonText(toolArguments: unknown): string {
  let text = 'Planning a year';
  const people = argument(toolArguments, 'people');
  if (typeof people === 'number' && people > 1) text += ` for ${people} people`;

  const names: string[] = [];
  // A model may send one name in place of a list, or an object that has the name with an amount.
  for (const wish of [argument(toolArguments, 'plants')].flat()) {
    const name = asName(wish) ?? asName(argument(wish, 'plant'));
    if (name) names.push(name);
  }
  if (names.length > 0) text += `: ${names.slice(0, MOST_CROPS_NAMED).join(', ')}`;
  if (names.length > MOST_CROPS_NAMED) text += ` and ${names.length - MOST_CROPS_NAMED} more`;
  return text;
}

function requestText(toolName: string, toolArguments: unknown): string {
  const named = (key: string, otherwise: string) =>
    asName(argument(toolArguments, key)) ?? otherwise;
  const object = named('object', 'a bed');
  const plant = named('plant', 'a plant');
  const place = asName(argument(toolArguments, 'place'));
  if (toolName === 'look_up' && argument(toolArguments, 'what') === 'weather_forecast') {
    return 'Reading the forecast';
  }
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
    ['plan_season', planSeasonText(toolArguments)],
    ['set_place', place ? `Setting the garden’s place to ${place}` : 'Setting the garden’s place'],
    ['growing_advice', `Looking up how to grow ${plant}`],
    ['shopping_list', 'Reading the shopping list'],
    ['read_history', 'Reading the history'],
    ['past_seasons', `Looking at what grew in ${named('object', 'the garden')} before`],
    ['read_yields', `Looking at the yields of ${named('plant', 'your crops')}`],
    ['read_weather', 'Reading the forecast'],
    ['more_tools', 'Getting more tools'],
    ['undo', 'Undoing'],
    ['goal_loop_start', 'Starting a goal loop'],
    ['goal_loop_complete', 'Finishing the goal loop'],
  ]);
  return texts.get(toolName) ?? `Using ${toolName.replaceAll('_', ' ')}`;
}
