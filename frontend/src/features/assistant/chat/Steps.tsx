// The list of a turn's tool calls, each marked as running, done or failed.
import { Check, Ellipsis, X } from 'lucide-react';
import { stepText } from './stepText';
import type { TurnStep } from './turns';

function StepIcon({ step }: { step: TurnStep }) {
  if (step.result === null) return <Ellipsis />;
  return step.result.ok ? <Check /> : <X role="img" aria-label="Failed" />;
}

interface Props {
  steps: TurnStep[];
  /** Whether a "What changed" card is shown below, which the steps should not repeat. */
  hasCard: boolean;
}

export function Steps({ steps, hasCard }: Props) {
  if (steps.length === 0) return null;
  return (
    <ol className="plain-list steps" aria-label="Steps">
      {steps.map((step, index) => (
        <li key={index} className="step" data-ok={step.result?.ok}>
          <StepIcon step={step} />
          <span className="grow">{stepText(step, hasCard)}</span>
        </li>
      ))}
    </ol>
  );
}
