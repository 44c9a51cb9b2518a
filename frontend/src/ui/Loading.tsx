// A spinner that says what it is waiting for.
import { LoaderCircle } from 'lucide-react';

export function Loading({ label, fill }: { label: string; fill?: boolean }) {
  return (
    <div role="status" className={fill ? 'loading fill' : 'loading'}>
      <LoaderCircle className="spin" />
      {label}…
    </div>
  );
}
