// Requests that make, list, withdraw and accept invitations, to a garden or to the server.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody } from './client';
import type { Invitation, Role } from './types';

/** The unused invitations to a garden. With null, those to the server itself. */
export const invitationsQuery = (gardenId: number | null) =>
  queryOptions({
    queryKey: queryKeys.invitations(gardenId),
    queryFn: async () => {
      const answer =
        gardenId === null
          ? api.GET('/api/v1/admin/invitations')
          : api.GET('/api/v1/gardens/{id}/invitations', byId(gardenId));
      return (await readBody(answer)).items;
    },
  });

interface Terms {
  expiresInDays: number;
  /** An address to send a link to. */
  email?: string;
}

export const inviteToGarden = (id: number, role: Role, terms: Terms) =>
  readBody(api.POST('/api/v1/gardens/{id}/invitations', { ...byId(id), body: { role, ...terms } }));

export const inviteToServer = (terms: Terms) =>
  readBody(api.POST('/api/v1/admin/invitations', { body: terms }));

export const withdrawInvitation = ({ id, gardenId }: Invitation) =>
  readBody(
    gardenId === null
      ? api.DELETE('/api/v1/admin/invitations/{id}', byId(id))
      : api.DELETE('/api/v1/gardens/{id}/invitations/{invitationId}', {
          params: { path: { id: gardenId, invitationId: id } },
        }),
  );

export const invitationPreviewQuery = (token: string) =>
  queryOptions({
    queryKey: [...queryKeys.invitationPreview, token],
    queryFn: () => readBody(api.POST('/api/v1/invitations/preview', { body: { token } })),
    // Asked once a visit: asking again while it is being used would find it spent.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

/** Returns the id of the garden that the user has joined, if the invitation was to one. */
export async function acceptInvitation(token: string) {
  const accepted = await readBody(api.POST('/api/v1/invitations/accept', { body: { token } }));
  return accepted.gardenId;
}
