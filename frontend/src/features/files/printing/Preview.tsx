// Shows a page as it will be printed or saved.
import './export.css';
import { useEffect, useRef } from 'react';
import type { Page } from './pages';

export function Preview({ page, label }: { page: Page | undefined; label: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (page) holder.current?.replaceChildren(page());
  }, [page]);
  return <div ref={holder} className="sheet-preview" role="img" aria-label={label} />;
}
