import './toolbar.css';
import type { MouseEvent } from 'react';
import { ActionButton } from '../../commandPalette/ActionButton';
import { focusQuietly } from '../canvas/useTools';
import type { ToolAction } from './toolActions';

/** After a click the keys should act on the plan. From the keyboard, the focus stays put. */
export function focusPlan({ detail, currentTarget }: MouseEvent) {
  if (detail === 0) return;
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
