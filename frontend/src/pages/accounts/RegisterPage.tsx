// The page at `/register`. It shows the invitation in its address, or else a form if registration
// is open.
import { Link, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { RegisterForm } from '../../features/accounts/signIn/RegisterForm';
import { WaysIn } from '../../features/accounts/signIn/WaysIn';
import { CentredPage } from '../../features/shell/CentredPage';
import { FirstRunPage } from './FirstRunPage';
import { GoHome } from './GoHome';
import { InvitationPage } from './InvitationPage';
import { type Visit, Visitor } from './Visitor';

export function RegisterPage() {
  const { searchStr } = useLocation();
  // Read only once, since the address changes a moment before this page is left.
  const [token] = useState(new URLSearchParams(searchStr).get('invite'));
  return (
    <Visitor>
      {(visit) => (token ? <InvitationPage {...visit} token={token} /> : <Uninvited {...visit} />)}
    </Visitor>
  );
}

function Uninvited({ me, capabilities }: Visit) {
  const { registration, firstRun, localAuth } = capabilities;
  if (me || !localAuth) return <GoHome />;

  if (registration !== 'open') {
    if (firstRun) return <FirstRunPage />;
    const invited = 'Ask whoever runs this server for an invitation.';
    return (
      <CentredPage
        title="Registration isn’t open"
        text={registration === 'closed' ? 'This server takes no new accounts.' : invited}
      >
        <Link to="/" className="button primary">
          Sign in
        </Link>
      </CentredPage>
    );
  }

  return (
    <CentredPage title="Create your account" text="Your garden, to scale and through the seasons.">
      <WaysIn capabilities={capabilities} destination={() => ({ page: '' })}>
        <RegisterForm />
        <p className="muted">
          Already have one? <Link to="/">Sign in</Link>
        </p>
      </WaysIn>
    </CentredPage>
  );
}
