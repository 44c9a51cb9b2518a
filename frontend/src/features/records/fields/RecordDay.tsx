// The "Day" field of a journal entry or a harvest, which is today until another day is chosen.
import { useGarden } from '../../../model/garden/useGarden';
import { isPlausibleDay } from '../../../model/time/dates';
import { TextField } from '../../../ui/Field';
import type { Reader } from '../../../ui/useDraft';

/**
 * The field's value until a day is chosen. Unlike a date, it stays right in a tab left open
 * overnight.
 */
export const TODAY = 'today';

/** Reads the field's value as a day. */
export const recordDayReader = (today: string): Reader<string> => ({
  parse(text) {
    if (text === TODAY) return today;
    return isPlausibleDay(text) ? text : null;
  },
  help: 'Choose a day.',
});

interface Props {
  value: string;
  error?: string;
  onValue: (day: string) => void;
}

export function RecordDay({ value, ...field }: Props) {
  const { today } = useGarden();
  return <TextField label="Day" type="date" value={value === TODAY ? today : value} {...field} />;
}
