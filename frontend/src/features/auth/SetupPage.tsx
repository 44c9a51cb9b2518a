import { CentredPage } from '../shell/CentredPage';

export function SetupPage() {
  return (
    <CentredPage title="Welcome to Pansy" text="This server has no accounts yet.">
      <p>
        The link that creates the first account is in the server’s log. Look for the line with{' '}
        <code>/register?invite=</code> and open it in this browser.
      </p>
    </CentredPage>
  );
}
