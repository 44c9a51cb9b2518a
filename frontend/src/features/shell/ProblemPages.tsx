// The pages shown in place of one that is missing, no longer shared, or has failed to load.
import { Link } from '@tanstack/react-router';
import { Button } from '../../ui/Button';
import { ErrorNotice } from '../../ui/Notice';
import { CentredPage } from './CentredPage';

export function NotFoundPage() {
  return (
    <CentredPage
      title="Nothing grows here"
      text="This page doesn’t exist, or it isn’t shared with you."
    >
      <Link to="/" className="button primary">
        Go to your gardens
      </Link>
    </CentredPage>
  );
}

export function LostGardenPage({ name }: { name: string }) {
  return (
    <CentredPage
      title="You no longer have this garden"
      text={`“${name}” was deleted, or is no longer shared with you. Its owner can tell you more.`}
    >
      <Link to="/" className="button primary">
        Go to your gardens
      </Link>
    </CentredPage>
  );
}

export function CrashPage({ error }: { error: unknown }) {
  return (
    <CentredPage title="This page didn’t load" text="Everything you saved is still on the server.">
      <ErrorNotice error={error} />
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </CentredPage>
  );
}
