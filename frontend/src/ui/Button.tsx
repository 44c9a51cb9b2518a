// The app's buttons. A busy one shows a spinner and can't be pressed.
import './doubleClicks';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({
  variant = 'plain',
  small,
  icon: Icon,
  busy,
  disabled,
  className = '',
  children,
  ...rest
}: Props) {
  return (
    <button
      type="button"
      className={`button ${variant} ${small ? 'small' : ''} ${className}`}
      disabled={disabled || busy}
      data-busy={busy}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" className="icon" aria-label={label} title={label} {...rest} />;
}
