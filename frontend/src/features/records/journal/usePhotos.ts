// The photos of the journal entry that is being written. Each is uploaded as soon as it is chosen.
// They go one at a time, so that the first shows up as soon as it can.
import { useEffect, useRef, useState } from 'react';
import { noticeSignOut } from '../../../api/cache';
import { errorMessage } from '../../../api/errors';
import { uploadPhoto } from '../../../api/photos';

interface AttachedPhoto {
  /** Tells it from the others until it has an `id`. */
  key: number;
  name: string;
  /** Set once it is uploaded. */
  id?: number;
  /** How much of it has been uploaded, from 0 to 1. */
  shareSent?: number;
  /** Why its upload failed. */
  problem?: string;
  /** Kept until it is uploaded, for another try. */
  file?: File;
}

/** `savedIds` are the photos that the entry has already. */
export function usePhotos(gardenId: number, savedIds: number[]) {
  const [photos, setPhotos] = useState<AttachedPhoto[]>(() =>
    savedIds.map((id, key) => ({ key, id, name: `photo ${key + 1}` })),
  );
  const nextKey = useRef(savedIds.length);
  const queue = useRef(Promise.resolve());
  const aborts = useRef(new Map<number, AbortController>());

  // Closing the form stops its uploads.
  useEffect(() => {
    const pending = aborts.current;
    return () => {
      for (const abort of pending.values()) abort.abort();
    };
  }, []);

  function upload(key: number, file: File) {
    const update = (changes: Partial<AttachedPhoto>) =>
      setPhotos((now) =>
        now.map((photo) => (photo.key === key ? { ...photo, ...changes } : photo)),
      );
    const abort = new AbortController();
    aborts.current.set(key, abort);
    update({ problem: undefined, shareSent: 0 });
    queue.current = queue.current.then(async () => {
      try {
        const onProgress = (shareSent: number) => update({ shareSent });
        const { id } = await uploadPhoto(gardenId, file, { onProgress, signal: abort.signal });
        update({ id, file: undefined });
      } catch (error) {
        noticeSignOut(error);
        update({ problem: errorMessage(error) });
      }
      aborts.current.delete(key);
    });
  }

  return {
    photos,
    ids: photos.flatMap(({ id }) => id ?? []),
    uploading: photos.some(({ id, problem }) => !id && !problem),
    failed: photos.some(({ problem }) => problem),
    add(files: Iterable<File>) {
      for (const file of files) {
        const key = nextKey.current++;
        setPhotos((now) => [...now, { key, file, name: file.name }]);
        upload(key, file);
      }
    },
    retry({ key, file }: AttachedPhoto) {
      if (file) upload(key, file);
    },
    remove({ key }: AttachedPhoto) {
      aborts.current.get(key)?.abort();
      setPhotos((now) => now.filter((photo) => photo.key !== key));
    },
  };
}

export type Photos = ReturnType<typeof usePhotos>;
