import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { serverUrl } from './base';
import { queryKeys } from './cache';
import { api, byId, readBody } from './client';
import type { components } from './schema.gen';
import { checkSize, type UploadWatcher, upload } from './upload';

/** For a file input's `accept`. */
export const PHOTO_TYPES = 'image/jpeg,image/png,image/webp';

export async function uploadPhoto(gardenId: number, file: Blob, watching?: UploadWatcher) {
  checkSize(file, 25);
  return upload<components['schemas']['Photo']>(
    `/api/v1/gardens/${gardenId}/photos`,
    file,
    watching,
  );
}

export const photoUrl = (id: number) => `${serverUrl}/api/v1/photos/${id}`;
export const thumbnailUrl = (id: number) => `${photoUrl(id)}/thumbnail`;

/** Decoded for a canvas. Being fetched, it can't taint one when the API is on another origin. */
export const photoBitmapQuery = (id: number) =>
  queryOptions({
    queryKey: ['photo', id],
    queryFn: async ({ signal }) =>
      createImageBitmap(
        await readBody(api.GET('/api/v1/photos/{id}', { ...byId(id), parseAs: 'blob', signal })),
      ),
    staleTime: Infinity,
  });

/** Those that no entry or backdrop names any longer. For owners. */
export const removedPhotosQuery = (id: number) =>
  infiniteQueryOptions({
    queryKey: [...queryKeys.garden(id), 'removed-photos'],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) => {
      const params = { path: { id }, query: { cursor } };
      return readBody(api.GET('/api/v1/gardens/{id}/removed-photos', { params, signal }));
    },
    getNextPageParam: (page) => page.next,
  });

export const erasePhoto = (id: number) => readBody(api.DELETE('/api/v1/photos/{id}', byId(id)));
