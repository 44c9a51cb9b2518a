// What an empty conversation shows: some requests to try, which fit this garden and this time of year.
import { MessageCircle } from 'lucide-react';
import { hasClimateSettings } from '../../../api/climate';
import { useGarden } from '../../../model/garden/useGarden';
import { useWindows } from '../../../model/season/useWindows';
import { yearOf } from '../../../model/time/dates';
import { EmptyState } from '../../../ui/EmptyState';
import { Loading } from '../../../ui/Loading';
import { suggestRequests } from './suggestRequests';

interface Props {
  onSend: (message: string) => void;
  /** Puts the start of a message in the box, for the gardener to finish. */
  onBegin: (text: string) => void;
}

export function Suggestions({ onSend, onBegin }: Props) {
  const { garden, plan, today, canEdit } = useGarden();
  const year = yearOf(today);
  // A window that opened last year may still be open.
  const { rows, error } = useWindows([year - 1, year, year + 1]);
  const hasClimate = hasClimateSettings(garden);
  // The list waits for the windows, so that it doesn't change under a finger. It can do without them.
  const isLoading = hasClimate && !rows && !error;
  const requests = suggestRequests({ plan, today, canEdit, hasClimate, plantWindows: rows ?? [] });

  return (
    <EmptyState
      icon={MessageCircle}
      title={canEdit ? 'Plan in your own words' : 'Ask in your own words'}
      text={
        canEdit
          ? 'The assistant edits the plan as you ask. Whatever it does, one click undoes it.'
          : 'The assistant can answer questions about this garden.'
      }
    >
      {isLoading ? (
        <Loading label="Looking at what is in season" />
      ) : (
        <ul className="plain-list stack tight examples" aria-label="Examples">
          {requests.map(({ text, isUnfinished }) => (
            <li key={text}>
              <button
                type="button"
                className="list-button"
                onClick={() => (isUnfinished ? onBegin(`${text} `) : onSend(text))}
              >
                {isUnfinished ? `${text} …` : text}
              </button>
            </li>
          ))}
        </ul>
      )}
    </EmptyState>
  );
}
