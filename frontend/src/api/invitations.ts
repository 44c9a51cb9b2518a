import { queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId } from './client';
import type { Invitation, Role } from './types';

/** Those still to be used: to a garden, or with null to the server. */
export const invitationsQuery = (gardenId: number | null) =>
  queryOptions({
    queryKey: keys.invitations(gardenId),
    queryFn: async () => {
      const answer =
        gardenId === null
          ? api.GET('/api/v1/admin/invitations')
          : api.GET('/api/v1/gardens/{id}/invitations', byId(gardenId));
      return (await body(answer)).items;
    },
  });

export const inviteToGarden = (id: number, role: Role, expiresInDays: number) =>
  body(
    api.POST('/api/v1/gardens/{id}/invitations', { ...byId(id), body: { role, expiresInDays } }),
  );

export const inviteToServer = (expiresInDays: number) =>
  body(api.POST('/api/v1/admin/invitations', { body: { expiresInDays } }));

export const withdrawInvitation = ({ id, gardenId }: Invitation) =>
  body(
    gardenId === null
      ? api.DELETE('/api/v1/admin/invitations/{id}', byId(id))
      : api.DELETE('/api/v1/gardens/{id}/invitations/{invitationId}', {
          params: { path: { id: gardenId, invitationId: id } },
        }),
  );

export const invitationPreviewQuery = (token: string) =>
  queryOptions({
    queryKey: [...keys.invitationPreview, token],
    queryFn: () => body(api.POST('/api/v1/invitations/preview', { body: { token } })),
    // Asked once a visit: asking again while it is being used would find it spent.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

/** Gives the garden that it was to. */
export const acceptInvitation = async (token: string) =>
  (await body(api.POST('/api/v1/invitations/accept', { body: { token } }))).gardenId;
