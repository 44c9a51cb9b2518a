// One API token in the list in Settings, with a button to revoke it.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { revokeToken } from '../../../api/account';
import { queryKeys, refresh } from '../../../api/cache';
import type { ApiToken } from '../../../api/types';
import { formatInstant } from '../../../model/time/dates';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';

export function TokenRow({ token }: { token: ApiToken }) {
  const [confirming, setConfirming] = useState(false);
  const revoke = useMutation({
    mutationFn: () => revokeToken(token.id),
    onSuccess: () => refresh(queryKeys.tokens),
  });

  return (
    <li className="row">
      <div className="grow">
        <div className="row">
          <strong className="truncate">{token.name}</strong>
          {token.readOnly && <span className="badge">Read-only</span>}
        </div>
        <p className="muted small">
          Created {formatInstant(token.createdAt)} ·{' '}
          {token.lastUsedAt ? `last used ${formatInstant(token.lastUsedAt)}` : 'never used'}
        </p>
      </div>
      <Button small aria-label={`Revoke ${token.name}`} onClick={() => setConfirming(true)}>
        Revoke
      </Button>
      {confirming && (
        <ConfirmDialog
          title={`Revoke “${token.name}”?`}
          description="Whatever uses this token loses access at once. This can’t be undone."
          confirm="Revoke token"
          action={revoke}
          onClose={() => setConfirming(false)}
        />
      )}
    </li>
  );
}
