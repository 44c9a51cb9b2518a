// Shows that an undo was only partial, and lists what it left in place.
import './history.css';
import { useState } from 'react';
import { Button } from '../../ui/Button';

const FIRST_LINES = 3;

export const PartlyUndoneBadge = () => <span className="badge tone-warning">Partly undone</span>;

/** What an undo left in place. Renders nothing if it left nothing. */
export function Stayed({ sentences }: { sentences: string[] }) {
  const [expanded, setExpanded] = useState(false);
  if (sentences.length === 0) return null;
  const shown = expanded ? sentences : sentences.slice(0, FIRST_LINES);

  return (
    <div className="stayed">
      <strong>What stayed</strong>
      <ul className="plain-list" aria-label="What stayed">
        {shown.map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </ul>
      {shown.length < sentences.length && (
        <Button small variant="quiet" onClick={() => setExpanded(true)}>
          {sentences.length - shown.length} more
        </Button>
      )}
    </div>
  );
}
