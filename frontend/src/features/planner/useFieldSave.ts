import { useEffect, useRef } from 'react';
import type { Operation } from '../../api/types';
import { useCommit } from './useCommit';

/** Saves a field of `subject`, resolving to the message for that field if it is refused. */
export function useFieldSave(subject: string) {
  const commit = useCommit();
  // A field saves as it is left, so it may be gone by the time that the answer comes.
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);
  return (operation: Operation) =>
    commit({ operations: [operation] }, { subject, showsRefusal: () => isShown.current });
}
