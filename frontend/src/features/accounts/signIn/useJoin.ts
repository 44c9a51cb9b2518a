import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { queryClient, queryKeys, refresh } from '../../../api/cache';
import { gardensQuery } from '../../../api/gardens';
import { acceptInvitation } from '../../../api/invitations';

/** Uses an invitation as whoever is now signed in, and goes to its garden. */
export function useJoin(token: string) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: async (account: 'new' | 'existing') => {
      // Registering has spent the invitation, and its garden is the only one the account has.
      if (account === 'new') return (await queryClient.fetchQuery(gardensQuery))[0]?.id ?? null;
      const gardenId = await acceptInvitation(token);
      // The first-run link makes an admin.
      await Promise.all([refresh(queryKeys.me), refresh(queryKeys.capabilities)]);
      return gardenId;
    },
    onSuccess: (gardenId) =>
      gardenId === null
        ? navigate({ to: '/', replace: true })
        : navigate({ to: '/gardens/$id', params: { id: String(gardenId) }, replace: true }),
  });
}
