// One line of advice, with a tick if it speaks for a choice, or a warning sign if it speaks
// against.
import { Check, TriangleAlert } from 'lucide-react';

export function Reason({ good, text }: { good: boolean; text: string }) {
  const Icon = good ? Check : TriangleAlert;
  return (
    <p className={good ? 'reason' : 'reason against'}>
      <Icon role="img" aria-label={good ? 'Good:' : 'Warning:'} />
      {text}
    </p>
  );
}
