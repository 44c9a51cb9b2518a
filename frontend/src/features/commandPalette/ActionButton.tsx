// An action as an icon button, with its keys in the tooltip.
import type { ComponentProps } from 'react';
import { IconButton } from '../../ui/Button';
import { type Action, keysText } from './actions';

export function ActionButton({ action, ...rest }: { action: Action } & ComponentProps<'button'>) {
  const { name, icon, keys, pressed, disabled, run } = action;
  return (
    <IconButton
      label={name}
      title={keys ? `${name} (${keysText(keys)})` : name}
      icon={icon}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={run}
      {...rest}
    />
  );
}
