// The card in Settings that links the account to the identity provider, or unlinks it.
import { useMutation } from '@tanstack/react-query';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { Link2, Unlink } from 'lucide-react';
import { useState } from 'react';
import { startLink } from '../../../api/identity';
import type { User } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { ErrorNotice } from '../../../ui/Notice';
import { ConfirmLinkDialog } from './ConfirmLinkDialog';
import { UnlinkDialog } from './UnlinkDialog';

interface Props {
  /** What the identity provider is called. */
  provider: string;
  /** Whether the server takes passwords. */
  localAuth: boolean;
  me: User;
}

export function LinkIdentity({ provider, localAuth, me }: Props) {
  const navigate = useNavigate();
  const isBackFromProvider = new URLSearchParams(useLocation().searchStr).get('step') === 'link';
  const [unlinking, setUnlinking] = useState(false);
  const link = useMutation({ mutationFn: startLink });
  const canUnlink = me.linked && me.hasPassword && localAuth;

  return (
    <section className="card stack">
      <h2>Single sign-on</h2>
      {me.linked ? (
        <p className="muted wrap-anywhere">
          This account is linked: you can sign in with {provider}
          {me.linkedAs && (
            <>
              {' '}
              as <strong>{me.linkedAs}</strong>
            </>
          )}
          .{!canUnlink && ' That is your only way in, so it can’t be unlinked.'}
        </p>
      ) : (
        <p className="muted">Link this account, and you can sign in to it with {provider} too.</p>
      )}
      <ErrorNotice error={link.error} />
      <div className="row wrap">
        <Button
          icon={Link2}
          busy={link.isPending}
          onClick={() => link.mutate({ signInAgain: me.linked })}
        >
          {me.linked ? 'Link another identity instead' : `Link ${provider}`}
        </Button>
        {canUnlink && (
          <Button icon={Unlink} onClick={() => setUnlinking(true)}>
            Unlink
          </Button>
        )}
      </div>
      {isBackFromProvider && (
        <ConfirmLinkDialog
          provider={provider}
          me={me}
          onClose={() => navigate({ to: '/settings', replace: true, resetScroll: false })}
        />
      )}
      {unlinking && (
        <UnlinkDialog provider={provider} me={me} onClose={() => setUnlinking(false)} />
      )}
    </section>
  );
}
