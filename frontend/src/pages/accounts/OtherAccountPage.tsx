// Takes the place of a page that was opened for one user, once another has signed in.
import type { User } from '../../api/types';
import { CentredPage } from '../../features/shell/CentredPage';
import { Button } from '../../ui/Button';

export function OtherAccountPage({ user }: { user: User }) {
  return (
    <CentredPage
      title="Another account is signed in"
      text="This window was opened for someone else, so it has saved nothing since that sign-in."
    >
      <p role="alert" className="wrap-anywhere">
        This browser is now signed in as <strong>{user.displayName}</strong>
        {user.email && ` (${user.email})`}.
      </p>
      {/* A reload, since an open page holds the first user's drafts as well as their data. */}
      <Button variant="primary" onClick={() => location.reload()}>
        Continue with that account
      </Button>
    </CentredPage>
  );
}
