// The page that the link to confirm an email address leads to. It needs that account to be signed in.
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useEffect } from 'react';
import { meQuery, signOut } from '../../api/account';
import { hasCode } from '../../api/errors';
import { confirmEmail } from '../../api/mailedLinks';
import { CentredPage } from '../../features/shell/CentredPage';
import { useSignOut } from '../../features/shell/useSignOut';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loading';
import { ErrorNotice } from '../../ui/Notice';
import { useLinkToken } from './useLinkToken';

export function ConfirmEmailPage() {
  const token = useLinkToken();
  const me = useQuery(meQuery).data;
  const { mutate, data: confirmed, error } = useMutation({ mutationFn: confirmEmail });
  // The address stays, so the link is tried again for whoever signs in next.
  const leave = useSignOut(signOut, () => {});
  useEffect(() => mutate(token), [mutate, token]);

  if (confirmed) {
    return (
      <CentredPage
        title="Your address is confirmed"
        text={`Pansy can now send email to ${confirmed.email}.`}
      >
        <p>To get a weekly list or weather alerts, open a garden’s menu and choose Reminders.</p>
        <Link to="/" className="button primary" replace>
          Go to your gardens
        </Link>
      </CentredPage>
    );
  }
  if (!error) return <Loading label="Confirming your address" fill />;

  const isRefused = hasCode(error, 'invalid_link');
  return (
    <CentredPage
      title="That link didn’t work"
      text={`You are signed in as ${me?.email ?? me?.displayName}.`}
    >
      <ErrorNotice error={error} onRetry={isRefused ? undefined : () => mutate(token)} />
      <Link to="/settings" className="button primary">
        Go to Settings
      </Link>
      {leave.warning}
      <Button busy={leave.isPending} onClick={leave.start}>
        Sign in as someone else
      </Button>
    </CentredPage>
  );
}
