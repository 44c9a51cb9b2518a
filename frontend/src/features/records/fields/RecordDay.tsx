import { useGarden } from '../../../model/garden/useGarden';
import { isPlausibleDay } from '../../../model/time/dates';
import { TextField } from '../../../ui/Field';
import type { Reader } from '../../../ui/useDraft';

/** A day that hasn't been chosen, and so moves on in a tab left open overnight. */
export const TODAY = 'today';

export const dayOr = (today: string): Reader<string> => ({
  parse: (text) => (text === TODAY ? today : isPlausibleDay(text) ? text : null),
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
