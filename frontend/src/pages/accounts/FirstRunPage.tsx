// Shown while the server has no admin. It says where to find the link that makes one.
import type { ReactNode } from 'react';
import { CentredPage } from '../../features/shell/CentredPage';

export function FirstRunPage({ children }: { children?: ReactNode }) {
  return (
    <CentredPage title="Welcome to Pansy" text="This server has no admin yet.">
      <p>
        The link that creates the admin’s account is in the server’s log. Look for the line with{' '}
        <code>/register?invite=</code> and open it in this browser.
      </p>
      {children}
    </CentredPage>
  );
}
