// The admin's page, with the server's accounts and its invitations.
import { useQuery } from '@tanstack/react-query';
import { capabilitiesQuery, meQuery } from '../../api/account';
import { usersQuery } from '../../api/admin';
import { UserRow } from '../../features/accounts/admin/UserRow';
import { Invitations } from '../../features/accounts/sharing/Invitations';
import { NotFoundPage } from '../../features/shell/ProblemPages';
import { TopBar } from '../../features/shell/TopBar';
import { useTitle } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import { ErrorNotice, Notice } from '../../ui/Notice';

export function AdminPage() {
  const me = useQuery(meQuery).data;
  return me?.admin ? <Admin myId={me.id} /> : <NotFoundPage />;
}

function Admin({ myId }: { myId: number }) {
  useTitle('Admin');
  const users = useQuery(usersQuery);
  const capabilities = useQuery(capabilitiesQuery).data;
  const closed = capabilities?.registration === 'closed';

  return (
    <>
      <TopBar />
      <main className="page narrow stack">
        <h1>Admin</h1>
        <section className="card stack">
          <h2>Accounts</h2>
          <p className="muted">An admin manages accounts, and sees no one else’s gardens.</p>
          {users.isPending && <Loading label="Loading accounts" />}
          <ErrorNotice error={users.error} onRetry={users.refetch} />
          <ul className="plain-list stack" aria-label="Accounts">
            {users.data?.map((user) => (
              <UserRow key={user.id} user={user} isMe={user.id === myId} />
            ))}
          </ul>
        </section>
        <section className="card stack">
          <h2>Invitations</h2>
          <p className="muted">
            Each link lets one person make an account.{' '}
            {!capabilities?.email && 'Send it to them yourself.'}
          </p>
          {closed && (
            <Notice tone="warning">
              No link can make an account while <code>PANSY_REGISTRATION</code> is{' '}
              <code>closed</code>.
            </Notice>
          )}
          <Invitations gardenId={null} />
        </section>
      </main>
    </>
  );
}
