// A tinted box with a message, and the one that shows a failed request.
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorMessage } from '../api/errors';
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

/** Renders nothing while there is no error. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  if (!error) return null;
  return (
    <div role="alert" className="stack tight">
      <Notice tone="error">{errorMessage(error)}</Notice>
      {onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
    </div>
  );
}
