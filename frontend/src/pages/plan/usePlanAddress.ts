import { useRouter, useSearch } from '@tanstack/react-router';
import { type Dispatch, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { View, ViewAction } from '../../model/view/view';

// Safari refuses more than a hundred changes of address in ten seconds.
const SETTLE_MS = 300;
const MAX_LINKED = 50;

/** Follows the date and selection in the address, and keeps it up with this tab's own. */
export function usePlanAddress(view: View, dispatch: Dispatch<ViewAction>) {
  const router = useRouter();
  const linked = useSearch({ from: '/signedIn/gardens/$id/' });
  const date = view.date ?? undefined;
  const savedIds = view.selectedIds.filter((id) => id > 0);
  const object = savedIds.slice(0, MAX_LINKED).join() || undefined;
  // What the address was last known to say. The view may since have moved on.
  const known = useRef('|');

  useLayoutEffect(() => {
    const address = [linked.date, linked.object].join('|');
    if (address === known.current) return;
    known.current = address;
    dispatch({ type: 'date', date: linked.date ?? null });
    dispatch({ type: 'select', ids: linked.object?.split(',').map(Number) ?? [] });
  }, [linked.date, linked.object, dispatch]);

  const write = useEffectEvent((search: typeof linked) => {
    const address = [search.date, search.object].join('|');
    // While another page loads, this would call that off.
    if (address === known.current || router.state.isLoading) return;
    known.current = address;
    void router.navigate({ to: '.', search, replace: true, resetScroll: false });
  });

  useEffect(() => {
    const timer = setTimeout(() => write({ date, object }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [date, object]);
}
