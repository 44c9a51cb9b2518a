// The bar of what can be done to the selection. It floats over the plan, within reach of a thumb.
import { AlignStartVertical, Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../ui/Button';
import { Menu, MenuItem } from '../../../ui/Menu';
import { ActionButton } from '../../commandPalette/ActionButton';
import { type Action, keysText } from '../../commandPalette/actions';
import type { EditActions } from './editActions';
import { focusPlan } from './Toolbar';

const enabled = (...actions: Action[]) => actions.filter(({ disabled }) => !disabled);

function ActionMenu({ trigger, actions }: { trigger: ReactElement; actions: Action[] }) {
  if (actions.length === 0) return null;
  return (
    <Menu trigger={trigger}>
      {actions.map(({ name, icon, keys, run }) => (
        <MenuItem key={name} icon={icon} onSelect={run}>
          <span className="grow">{name}</span>
          {keys && <kbd className="menu-keys muted small">{keysText(keys)}</kbd>}
        </MenuItem>
      ))}
    </Menu>
  );
}

export function SelectionBar({ edits, aligns }: { edits: EditActions; aligns: Action[] }) {
  return (
    <fieldset className="context-bar floating" aria-label="Selection">
      {enabled(edits.details, edits.duplicate, edits.corners, edits.lock, edits.delete).map(
        (action) => (
          <ActionButton
            key={action.keys?.key ?? action.name}
            action={action}
            onClickCapture={focusPlan}
          />
        ),
      )}
      <ActionMenu
        trigger={<IconButton label="Align" icon={AlignStartVertical} />}
        actions={enabled(...aligns)}
      />
      <ActionMenu
        trigger={<IconButton label="More actions" icon={Ellipsis} />}
        actions={enabled(edits.copy, edits.cut, edits.paste, edits.front, edits.back)}
      />
    </fieldset>
  );
}
