// The token in the address of a page that an email links to.
import { useLocation } from '@tanstack/react-router';
import { useState } from 'react';

/** Empty if there is none. It is read only once, since the address changes a moment before the page is left. */
export function useLinkToken(): string {
  const { searchStr } = useLocation();
  return useState(() => new URLSearchParams(searchStr).get('token') ?? '')[0];
}
