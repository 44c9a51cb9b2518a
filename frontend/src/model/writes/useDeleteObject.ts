// Deletes one object, and offers Undo.
import { deleteObject } from '../../api/objects';
import type { GardenObject } from '../../api/types';
import { useEdit } from './useEdit';

export const useDeleteObject = () =>
  useEdit((object: GardenObject) => deleteObject(object.id), {
    announce: (_, object) => `Deleted ${object.name}`,
  });
