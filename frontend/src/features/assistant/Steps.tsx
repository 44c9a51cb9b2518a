import { Check, Ellipsis, X } from 'lucide-react';
import { stepText } from './stepText';
import type { ToolStep } from './turns';

export function Steps({ steps }: { steps: ToolStep[] }) {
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
          <span className="grow">{stepText(step)}</span>
        </li>
      ))}
    </ol>
  );
}
