import type { LinkProps } from '@tanstack/react-router';
import { type LucideIcon, Sprout } from 'lucide-react';

/** The account's pages, in the order of their navigation. Each has a route in router.tsx. */
export const ACCOUNT_PAGES: { label: string; icon: LucideIcon; to: LinkProps['to'] }[] = [
  { label: 'Your gardens', icon: Sprout, to: '/' },
];
