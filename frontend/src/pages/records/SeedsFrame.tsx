// The heading and the links that the seed box and the shopping list share.
import '../../ui/lists.css';
import '../../features/records/seeds/seeds.css';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TopBar } from '../../features/shell/TopBar';

export function SeedsFrame({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  return (
    <>
      <TopBar />
      <main className="page records stack">
        <div className="row wrap not-printed">
          <h1 className="records-title">Seeds</h1>
          {actions}
        </div>
        <nav className="seed-views not-printed" aria-label="Seeds">
          <Link to="/seeds" activeOptions={{ exact: true }}>
            Seed box
          </Link>
          <Link to="/seeds/shopping-list">Shopping list</Link>
        </nav>
        {children}
      </main>
    </>
  );
}
