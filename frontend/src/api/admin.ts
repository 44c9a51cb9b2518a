import { queryOptions } from '@tanstack/react-query';
import { keys } from './cache';
import { api, body, byId } from './client';

export const usersQuery = queryOptions({
  queryKey: keys.users,
  queryFn: async () => (await body(api.GET('/api/v1/admin/users'))).items,
});

export const setAdmin = (id: number, admin: boolean) =>
  body(api.PATCH('/api/v1/admin/users/{id}', { ...byId(id), body: { admin } }));

export const deleteUser = (id: number) => body(api.DELETE('/api/v1/admin/users/{id}', byId(id)));
