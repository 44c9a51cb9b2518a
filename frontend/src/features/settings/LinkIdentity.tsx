import { useMutation } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { linkIdentity } from '../../api/account';
import { Button } from '../../ui/Button';
import { ErrorNotice } from '../../ui/Notice';

export function LinkIdentity({ provider, linked }: { provider: string; linked: boolean }) {
  const link = useMutation({ mutationFn: linkIdentity });
  return (
    <section className="card stack">
      <h2>Single sign-on</h2>
      <p className="muted">
        {linked
          ? `This account is linked: you can sign in with ${provider}.`
          : `Link this account, and you can sign in to it with ${provider} too.`}
      </p>
      <ErrorNotice error={link.error} />
      <div className="row">
        <Button icon={Link2} busy={link.isPending} onClick={() => link.mutate()}>
          {linked ? 'Link another identity instead' : `Link ${provider}`}
        </Button>
      </div>
    </section>
  );
}
