// The buttons beside the plan that choose a tool.
import './toolbar.css';
import type { MouseEvent } from 'react';
import { ActionButton } from '../../commandPalette/ActionButton';
import { focusQuietly } from '../canvas/useTools';
import type { ToolAction } from './toolActions';

/** After a click on a button, gives the focus back to the plan, so that the keys act on it. */
export function focusPlan({ detail, currentTarget }: MouseEvent) {
  const isFromKeyboard = detail === 0;
  if (isFromKeyboard) return;
  const surface = currentTarget.closest('.plan')?.querySelector<HTMLElement>('.plan-surface');
  if (surface) focusQuietly(surface);
}

export function Toolbar({ actions }: { actions: ToolAction[] }) {
  return (
    <fieldset className="toolbar floating" aria-label="Drawing tools" onClickCapture={focusPlan}>
      {actions.map((action) => (
        <ActionButton key={action.name} action={action} data-tool={action.tool} />
      ))}
    </fieldset>
  );
}
