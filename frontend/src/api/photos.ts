import { queryOptions } from '@tanstack/react-query';
import { serverUrl } from './base';
import { api, body, byId } from './client';

/** For a file input's `accept`. */
export const PHOTO_TYPES = 'image/jpeg,image/png,image/webp';

export const uploadPhoto = (gardenId: number, file: Blob) =>
  body(
    api.POST('/api/v1/gardens/{id}/photos', {
      ...byId(gardenId),
      // The file itself is the body, which the generated types can't express.
      body: file as never,
      bodySerializer: (raw) => raw,
      headers: { 'Content-Type': file.type || 'application/octet-stream' },
    }),
  );

export const photoUrl = (id: number) => `${serverUrl}/api/v1/photos/${id}`;
export const thumbnailUrl = (id: number) => `${photoUrl(id)}/thumbnail`;

/** Decoded for a canvas. Being fetched, it can't taint one when the API is on another origin. */
export const photoBitmapQuery = (id: number) =>
  queryOptions({
    queryKey: ['photo', id],
    queryFn: async ({ signal }) =>
      createImageBitmap(
        await body(api.GET('/api/v1/photos/{id}', { ...byId(id), parseAs: 'blob', signal })),
      ),
    staleTime: Infinity,
  });
