// The card of overdue tasks. A long list is folded, so that today's tasks stay in sight.
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button';

/** `week.css` shows the first five of a folded list. Folding fewer than this would save no room. */
const FOLDED_FROM = 8;

export function OverdueCard({ count, children }: { count: number; children: ReactNode }) {
  const [showsAll, setShowsAll] = useState(false);
  const isLong = count >= FOLDED_FROM;
  return (
    <div className="card agenda-card overdue" data-folded={isLong && !showsAll}>
      <header>
        <h3>Overdue</h3>
      </header>
      {children}
      {isLong && (
        <Button
          small
          className="overdue-fold"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${count}`}
        </Button>
      )}
    </div>
  );
}
