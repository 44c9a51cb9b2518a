// Counts a garden's unused invitation links, so that a dialog can warn that they will stop working.
import { useQuery } from '@tanstack/react-query';
import { invitationsQuery } from '../../../api/invitations';
import type { Garden } from '../../../api/types';
import { counted } from '../../../ui/words';

/** How many of a garden's invitations are still to be used: all, or those that one member made. */
export function useUnusedLinks(garden: Garden, madeBy?: number) {
  const isOwner = garden.role === 'owner';
  const { data } = useQuery({ ...invitationsQuery(garden.id), enabled: isOwner });
  if (!isOwner || !data) return 0;
  return data.filter(({ createdBy }) => madeBy === undefined || createdBy === madeBy).length;
}

export const describeUnusedLinks = (count: number) => counted(count, 'unused invitation link');
