import { useState } from 'react';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { scaledTo, setBackdrop } from '../canvas/backdrop';
import type { Line } from '../canvas/snapping';
import { lengthHelp, parseLength } from '../measure/lengths';
import { usePlanner } from '../planner/context';
import { useCommit } from '../planner/useCommit';

/** Asks how long a line across the background photo really is. */
export function PhotoScale({ line }: { line: Line }) {
  const { garden, dispatch } = usePlanner();
  const commit = useCommit();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function scale() {
    const cm = parseLength(text, garden.units);
    if (!cm) return setError(lengthHelp(garden.units));
    if (garden.backdrop) {
      void commit(setBackdrop(scaledTo(garden.backdrop, line, cm), 'Scaled the background photo'));
    }
    dispatch({ type: 'tool', tool: 'select' });
  }

  return (
    <Form className="context-bar photo-scale floating" onSubmit={scale}>
      <TextField label="Its real length" value={text} onValue={setText} error={error} autoFocus />
      <Button type="submit" variant="primary">
        Scale
      </Button>
    </Form>
  );
}
