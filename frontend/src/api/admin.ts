// Requests by which an admin manages the server's accounts.
import { queryOptions } from '@tanstack/react-query';
import { queryKeys } from './cache';
import { api, byId, readBody } from './client';

export const usersQuery = queryOptions({
  queryKey: queryKeys.users,
  queryFn: async () => (await readBody(api.GET('/api/v1/admin/users'))).items,
});

export const setAdmin = (id: number, admin: boolean) =>
  readBody(api.PATCH('/api/v1/admin/users/{id}', { ...byId(id), body: { admin } }));

export const deleteUser = (id: number) =>
  readBody(api.DELETE('/api/v1/admin/users/{id}', byId(id)));
