// Accepts an invitation as whoever is now signed in, and goes to its garden.
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { queryClient, queryKeys, refresh } from '../../../api/cache';
import { gardensQuery } from '../../../api/gardens';
import { acceptInvitation } from '../../../api/invitations';

export function useJoin(token: string) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: async (account: 'new' | 'existing') => {
      if (account === 'new') {
        // Registering has used the invitation already, so its garden is the account's only one.
        const gardens = await queryClient.fetchQuery(gardensQuery);
        return gardens[0]?.id ?? null;
      }
      const gardenId = await acceptInvitation(token);
      // If this was the first-run link, the user has just become an admin.
      await Promise.all([refresh(queryKeys.me), refresh(queryKeys.capabilities)]);
      return gardenId;
    },
    onSuccess: (gardenId) =>
      gardenId === null
        ? navigate({ to: '/', replace: true })
        : navigate({ to: '/gardens/$id', params: { id: String(gardenId) }, replace: true }),
  });
}
