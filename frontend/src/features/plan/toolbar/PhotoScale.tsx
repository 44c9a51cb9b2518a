// Asks how long a line across the background photo really is, and scales the photo to match.
import { X } from 'lucide-react';
import { useState } from 'react';
import { scaleBackdrop, setBackdrop } from '../../../model/edits/backdrop';
import { lengthHelp, parseLength } from '../../../model/measure/lengths';
import type { Line } from '../../../model/plan/snapping';
import { usePlanner } from '../../../model/view/usePlanner';
import { useCommit } from '../../../model/writes/useCommit';
import { Button, IconButton } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';

export function PhotoScale({ line }: { line: Line }) {
  const { garden, dispatch } = usePlanner();
  const commit = useCommit();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  const finish = () => dispatch({ type: 'tool', tool: 'select' });

  function scale() {
    const cm = parseLength(text, garden.units);
    if (!cm) return setError(lengthHelp(garden.units));
    if (garden.backdrop) {
      void commit(
        setBackdrop(scaleBackdrop(garden.backdrop, line, cm), 'Scaled the background photo'),
      );
    }
    finish();
  }

  return (
    <Form
      className="context-bar photo-scale floating"
      onSubmit={scale}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        finish();
      }}
    >
      <TextField label="Its real length" value={text} onValue={setText} error={error} autoFocus />
      <Button type="submit" variant="primary">
        Scale
      </Button>
      <IconButton label="Leave the scale as it is" icon={X} onClick={finish} />
    </Form>
  );
}
