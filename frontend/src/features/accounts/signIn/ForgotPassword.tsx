// The link that helps someone who can't sign in.
import { useState } from 'react';
import { lazyDialog } from '../../../ui/lazyParts';

const ForgotPasswordDialog = lazyDialog(
  async () => (await import('./ForgotPasswordDialog')).ForgotPasswordDialog,
);

export function ForgotPassword({ label = 'Forgot your password?' }: { label?: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <p>
      <button type="button" className="text-button" onClick={() => setIsOpen(true)}>
        {label}
      </button>
      {isOpen && <ForgotPasswordDialog onClose={() => setIsOpen(false)} />}
    </p>
  );
}
