// The pages that belong to the account, rather than to one garden.
import type { LinkProps } from '@tanstack/react-router';
import { Bean, Leaf, type LucideIcon, Sprout } from 'lucide-react';

/** The account's pages, in the order of their navigation. Each has a route in router.tsx. */
export const ACCOUNT_PAGES: { label: string; icon: LucideIcon; to: LinkProps['to'] }[] = [
  { label: 'Your gardens', icon: Sprout, to: '/' },
  { label: 'Plants', icon: Leaf, to: '/plants' },
  { label: 'Seeds', icon: Bean, to: '/seeds' },
];
