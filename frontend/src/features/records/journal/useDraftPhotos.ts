// The new photos of the journal entry that is being written. The entry's draft lists their ids, and
// their files are kept on this device for as long as it does.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { PHOTOS_IN_ENTRY } from '../../../api/limits';
import { type NewPhoto, newPhoto } from '../../../model/commands/photos';
import { currentSync } from '../../../model/sync/currentSync';
import { readPhoto, UnusablePhoto } from './readPhoto';
import { keepDraftPhoto, readDraftPhoto, sweepDraftPhotos } from './storedDraftPhotos';

interface RefusedFile {
  key: string;
  name: string;
  why: string;
}

/** A file that can't go into the entry. The entry waits until the user has left it out. */
interface PhotoProblem extends RefusedFile {
  /** Whether it stands for more than one file. */
  areSeveral?: boolean;
  leaveOut: () => void;
}

interface Options {
  /** Those that the draft lists. */
  ids: number[];
  onIds: (ids: number[]) => void;
  /** How many new photos the entry has room for. */
  room: number;
}

export function useDraftPhotos({ ids, onIds, room }: Options) {
  const sync = currentSync();
  /** By id. Null for a photo whose file this device has lost. */
  const [known, setKnown] = useState<ReadonlyMap<number, NewPhoto | null>>(new Map());
  const [unkeptIds, setUnkeptIds] = useState<number[]>([]);
  const [refused, setRefused] = useState<RefusedFile[]>([]);
  /** The names of the files that the entry had no room for. */
  const [surplus, setSurplus] = useState<string[]>([]);
  const [filesBeingRead, setFilesBeingRead] = useState(0);
  const filesChosen = useRef(0);
  // Files are read one at a time, which may go on after the form has closed.
  const reading = useRef(Promise.resolve());
  const latest = useRef({ ids, onIds, room });
  useEffect(() => {
    latest.current = { ids, onIds, room };
  });

  const remember = (id: number, photo: NewPhoto | null) =>
    setKnown((now) => new Map(now).set(id, photo));

  async function keep(photo: NewPhoto) {
    const isKept = await keepDraftPhoto(sync, photo);
    if (!isKept) setUnkeptIds((now) => [...now, photo.id]);
  }

  // A draft that was restored, or changed in another tab, lists photos that this form hasn't seen.
  const readUnknown = useEffectEvent(async () => {
    for (const id of ids) {
      if (!known.has(id)) remember(id, await readDraftPhoto(sync, id));
    }
  });
  const listedIds = ids.join();
  useEffect(() => {
    if (listedIds) void readUnknown();
    return () => void sweepDraftPhotos(sync);
  }, [sync, listedIds]);

  async function addOne(file: File) {
    if (latest.current.ids.length >= latest.current.room) {
      setSurplus((now) => [...now, file.name]);
      return;
    }
    try {
      const photo = newPhoto(file.name, await readPhoto(file));
      remember(photo.id, photo);
      void keep(photo);
      latest.current.ids = [...latest.current.ids, photo.id];
      latest.current.onIds(latest.current.ids);
    } catch (error) {
      const why = error instanceof UnusablePhoto ? error.message : 'This file can’t be read.';
      const key = `file ${filesChosen.current++}`;
      setRefused((now) => [...now, { key, name: file.name, why }]);
    }
  }

  const remove = (id: number) => onIds(ids.filter((other) => other !== id));
  const photos = ids.flatMap((id) => known.get(id) ?? []);
  const problems: PhotoProblem[] = refused.map((file) => ({
    ...file,
    leaveOut: () => setRefused((now) => now.filter((other) => other !== file)),
  }));
  const [firstSurplus, ...moreSurplus] = surplus;
  if (firstSurplus !== undefined) {
    const areSeveral = moreSurplus.length > 0;
    problems.push({
      key: 'surplus',
      name: areSeveral ? `${firstSurplus} and ${moreSurplus.length} more` : firstSurplus,
      why: `An entry holds at most ${PHOTOS_IN_ENTRY} photos. Put the rest in another entry.`,
      areSeveral,
      leaveOut: () => setSurplus([]),
    });
  }
  for (const id of ids) {
    if (known.get(id) !== null) continue;
    const why = 'This device didn’t keep it with the draft. Choose it again.';
    problems.push({ key: `photo ${id}`, name: 'A photo', why, leaveOut: () => remove(id) });
  }

  return {
    photos,
    problems,
    /** How many are still to show. */
    coming: filesBeingRead + ids.filter((id) => !known.has(id)).length,
    hasUnkept: ids.some((id) => unkeptIds.includes(id)),
    add(files: File[]) {
      setFilesBeingRead((count) => count + files.length);
      for (const file of files) {
        reading.current = reading.current.then(async () => {
          await addOne(file);
          setFilesBeingRead((count) => count - 1);
        });
      }
    },
    remove,
    /** For an entry that was refused. Its files may have been swept while the outbox had it. */
    keepAgain() {
      for (const photo of photos) void keep(photo);
    },
  };
}

export type DraftPhotos = ReturnType<typeof useDraftPhotos>;
