// The dialog that lists the plan's keyboard shortcuts.
import './commands.css';
import { Dialog } from '../../ui/Dialog';
import { shortcutText } from '../../ui/shortcuts';
import { type Action, keysText } from './actions';

interface Row {
  what: string;
  how: string;
}

/** "Ctrl" or "Cmd", without the plus sign that follows it. */
const CONTROL = shortcutText({ key: '' }).slice(0, -1);

const LOOKING: Row[] = [
  { what: 'Pan', how: 'Space+drag' },
  { what: 'Pan, with nothing selected', how: 'Arrows' },
  { what: 'Zoom in, out', how: '+ −' },
  { what: 'Fit the garden', how: '0' },
  { what: 'Zoom to the selection', how: 'F' },
  { what: 'Search the commands', how: shortcutText({ key: 'k' }) },
  { what: 'Give up, or select nothing', how: 'Esc' },
];

const EDITING: Row[] = [
  { what: 'Add to the selection', how: 'Shift+click' },
  { what: 'Nudge', how: 'Arrows' },
  { what: 'Nudge further', how: 'Shift+arrows' },
  { what: 'Undo', how: shortcutText({ key: 'z' }) },
  { what: 'Redo', how: shortcutText({ key: 'z', shift: true }) },
];

const DRAGGING: Row[] = [
  { what: 'Keep straight, or in proportion', how: 'Shift' },
  { what: 'Copy, or size from the centre', how: 'Alt' },
  { what: 'Don’t snap', how: CONTROL },
  { what: 'Put it back', how: 'Esc' },
];

function actionRows(actions: Action[]): Row[] {
  const rows: Row[] = [];
  for (const { name, keys } of actions) {
    if (keys) rows.push({ what: name, how: keysText(keys) });
  }
  return rows;
}

interface Props {
  tools: Action[];
  /** None for a viewer. */
  edits: Action[];
  onClose: () => void;
}

export function ShortcutSheet({ tools, edits, onClose }: Props) {
  const sections = [
    { heading: 'Tools', rows: actionRows(tools) },
    { heading: 'Looking around', rows: LOOKING },
  ];
  if (edits.length > 0) {
    sections.push({ heading: 'Editing', rows: [...actionRows(edits), ...EDITING] });
    sections.push({ heading: 'While dragging', rows: DRAGGING });
  }
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="They work on the plan, and never while you are typing."
      className="shortcut-sheet"
      onClose={onClose}
    >
      <div className="shortcut-columns">
        {sections.map(({ heading, rows }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(({ what, how }) => (
                <div key={what} className="row">
                  <dt className="grow">{what}</dt>
                  <dd>
                    <kbd>{how}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
