// The card in Settings that signs the user out of every browser.
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { LogOut } from 'lucide-react';
import { signOutEverywhere } from '../../../api/account';
import { Button } from '../../../ui/Button';
import { ErrorNotice } from '../../../ui/Notice';

export function Logins() {
  const navigate = useNavigate();
  const leave = useMutation({
    mutationFn: signOutEverywhere,
    onSuccess: () => navigate({ to: '/' }),
  });
  return (
    <section className="card stack">
      <h2>Your devices</h2>
      <p className="muted">
        Lost a phone, or used a shared computer? Sign out of every browser, this one included. API
        tokens keep working.
      </p>
      <ErrorNotice error={leave.error} />
      <div className="row">
        <Button icon={LogOut} busy={leave.isPending} onClick={() => leave.mutate()}>
          Sign out everywhere
        </Button>
      </div>
    </section>
  );
}
