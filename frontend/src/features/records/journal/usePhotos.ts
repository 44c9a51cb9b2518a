import { useEffect, useRef, useState } from 'react';
import { noticeSignOut } from '../../../api/cache';
import { errorMessage } from '../../../api/errors';
import { uploadPhoto } from '../../../api/photos';

/** A photo of the entry being written: uploaded once it has an `id`. */
interface Attached {
  key: number;
  name: string;
  id?: number;
  sent?: number;
  problem?: string;
  file?: File;
}

/** Uploads photos as they are chosen, one at a time, so that each shows up as soon as it can. */
export function usePhotos(gardenId: number, saved: number[]) {
  const [photos, setPhotos] = useState<Attached[]>(() =>
    saved.map((id, key) => ({ key, id, name: `photo ${key + 1}` })),
  );
  const nextKey = useRef(saved.length);
  const queue = useRef(Promise.resolve());
  const aborts = useRef(new Map<number, AbortController>());

  useEffect(() => {
    const pending = aborts.current;
    return () => {
      for (const abort of pending.values()) abort.abort();
    };
  }, []);

  function send(key: number, file: File) {
    const update = (changes: Partial<Attached>) =>
      setPhotos((now) =>
        now.map((photo) => (photo.key === key ? { ...photo, ...changes } : photo)),
      );
    const abort = new AbortController();
    aborts.current.set(key, abort);
    update({ problem: undefined, sent: 0 });
    queue.current = queue.current.then(async () => {
      try {
        const onProgress = (sent: number) => update({ sent });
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
        send(key, file);
      }
    },
    retry: ({ key, file }: Attached) => file && send(key, file),
    remove({ key }: Attached) {
      aborts.current.get(key)?.abort();
      setPhotos((now) => now.filter((photo) => photo.key !== key));
    },
  };
}

export type Photos = ReturnType<typeof usePhotos>;
