// Keeps the day, the selection and the choice of view in step with the page's address, both ways, so
// that they can be linked to and survive a reload.
import { useRouter, useSearch } from '@tanstack/react-router';
import { type Dispatch, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { shownDay } from '../../model/view/shownDay';
import type { View, ViewAction } from '../../model/view/view';

// Safari refuses more than a hundred changes of address in ten seconds.
const SETTLE_MS = 300;
const MAX_LINKED = 50;

export function usePlanAddress(view: View, dispatch: Dispatch<ViewAction>) {
  const router = useRouter();
  const linked = useSearch({ from: '/signedIn/gardens/$id/' });
  const date = view.date ?? undefined;
  const savedIds = view.selectedIds.filter((id) => id > 0);
  const object = savedIds.slice(0, MAX_LINKED).join() || undefined;
  const shownAs = view.shownAs === 'drawing' ? undefined : view.shownAs;
  // What the address was last known to say. The view may since have moved on.
  const lastAddress = useRef('||');

  useLayoutEffect(() => {
    const address = [linked.date, linked.object, linked.view].join('|');
    if (address === lastAddress.current) return;
    lastAddress.current = address;
    dispatch({ type: 'date', date: linked.date ?? null });
    dispatch({ type: 'select', ids: linked.object?.split(',').map(Number) ?? [] });
    dispatch({ type: 'showAs', shownAs: linked.view ?? 'drawing' });
  }, [linked.date, linked.object, linked.view, dispatch]);

  useLayoutEffect(() => {
    shownDay.set(view.date);
    return () => shownDay.set(null);
  }, [view.date]);

  const writeAddress = useEffectEvent((search: typeof linked) => {
    const address = [search.date, search.object, search.view].join('|');
    // While another page is loading, changing the address would cancel that.
    if (address === lastAddress.current || router.state.isLoading) return;
    lastAddress.current = address;
    void router.navigate({ to: '.', search, replace: true, resetScroll: false });
  });

  useEffect(() => {
    const timer = setTimeout(() => writeAddress({ date, object, view: shownAs }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [date, object, shownAs]);
}
