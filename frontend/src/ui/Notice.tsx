// A tinted box with a message, and the one that shows a failed request.
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorMessage } from '../api/errors';
import type { Units } from '../api/types';
import { Button } from './Button';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

export function Notice({ tone, children }: { tone: keyof typeof ICONS; children: ReactNode }) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  /** For a refusal that may be about a length or a weight. */
  units?: Units;
  onRetry?: () => void;
}

/** Renders nothing while there is no error. */
export function ErrorNotice({ error, units, onRetry }: ErrorProps) {
  if (!error) return null;
  return (
    <div role="alert" className="stack tight">
      <Notice tone="error">{errorMessage(error, units)}</Notice>
      {onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
    </div>
  );
}
