import { useQuery } from '@tanstack/react-query';
import { Check, Ellipsis, X } from 'lucide-react';
import { changeSetQuery } from '../../../api/history';
import { usePlanner } from '../../../model/view/usePlanner';
import { stepText } from './stepText';
import type { ToolStep } from './turns';

interface Props {
  steps: ToolStep[];
  /** The change set whose card is shown below, if any. */
  card: number | null;
}

export function Steps({ steps, card }: Props) {
  const { garden } = usePlanner();
  const { data } = useQuery({ ...changeSetQuery(garden.id, card ?? 0), enabled: card !== null });
  const onCard = data?.changes.map(({ text }) => text);
  if (steps.length === 0) return null;
  return (
    <ol className="plain-list steps" aria-label="Steps">
      {steps.map((step, index) => (
        <li key={index} className="step" data-ok={step.ok}>
          {step.ok === null ? (
            <Ellipsis />
          ) : step.ok ? (
            <Check />
          ) : (
            <X role="img" aria-label="Failed" />
          )}
          <span className="grow">{stepText(step, onCard)}</span>
        </li>
      ))}
    </ol>
  );
}
