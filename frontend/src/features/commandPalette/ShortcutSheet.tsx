import './commands.css';
import { Dialog } from '../../ui/Dialog';
import { shortcutText } from '../../ui/shortcuts';
import { type Action, keysText } from './actions';

type Row = [what: string, how: string];

const CONTROL = shortcutText({ key: '' }).slice(0, -1);

const LOOKING: Row[] = [
  ['Pan', 'Space+drag'],
  ['Pan, with nothing selected', 'Arrows'],
  ['Zoom in, out', '+ −'],
  ['Fit the garden', '0'],
  ['Zoom to the selection', 'F'],
  ['Search the commands', shortcutText({ key: 'k' })],
  ['Give up, or select nothing', 'Esc'],
];

const EDITING: Row[] = [
  ['Add to the selection', 'Shift+click'],
  ['Nudge', 'Arrows'],
  ['Nudge further', 'Shift+arrows'],
  ['Undo', shortcutText({ key: 'z' })],
  ['Redo', shortcutText({ key: 'z', shift: true })],
];

const DRAGGING: Row[] = [
  ['Keep straight, or in proportion', 'Shift'],
  ['Copy, or size from the centre', 'Alt'],
  ['Don’t snap', CONTROL],
  ['Put it back', 'Esc'],
];

const rowsOf = (actions: Action[]) =>
  actions.flatMap(({ name, keys }): Row[] => (keys ? [[name, keysText(keys)]] : []));

interface Props {
  tools: Action[];
  /** None for a viewer. */
  edits: Action[];
  onClose: () => void;
}

export function ShortcutSheet({ tools, edits, onClose }: Props) {
  const sections = {
    Tools: rowsOf(tools),
    'Looking around': LOOKING,
    ...(edits.length > 0 && {
      Editing: [...rowsOf(edits), ...EDITING],
      'While dragging': DRAGGING,
    }),
  };
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="They work on the plan, and never while you are typing."
      className="shortcut-sheet"
      onClose={onClose}
    >
      <div className="shortcut-columns">
        {Object.entries(sections).map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([what, how]) => (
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
