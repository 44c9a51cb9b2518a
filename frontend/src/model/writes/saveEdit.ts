// Sends an edit to the server as one batch, and notes the real ids of what it made.
import { ApiError } from '../../api/errors';
import { runBatch } from '../../api/gardens';
import type { Operation } from '../../api/types';
import type { PendingEdit } from '../edits/edit';
import { isTemporary, noteSaved, savedId } from '../edits/ids';

function requireSavedId(id: number): number {
  if (!isTemporary(savedId(id))) return savedId(id);
  throw new ApiError(404, { detail: 'It changes something that wasn’t saved either.' });
}

/** An edit may have been made to something whose own saving was still under way. */
function withSavedIds(operation: Operation): Operation {
  if (!('id' in operation)) return operation;
  const id = requireSavedId(operation.id);
  if (operation.op === 'updatePlanting' && operation.body.objectId) {
    const objectId = requireSavedId(operation.body.objectId);
    return { ...operation, id, body: { ...operation.body, objectId } };
  }
  return { ...operation, id };
}

export async function saveEdit(gardenId: number, { edit, madeIds }: PendingEdit) {
  const operations = edit.operations.map(withSavedIds);
  const saved = await runBatch(gardenId, operations, edit.summary);
  for (const [index, temporary] of madeIds.entries()) {
    const { objectId, plantingId } = saved.data.results[index] ?? {};
    if (plantingId) noteSaved('planting', temporary, plantingId);
    else if (objectId) noteSaved('object', temporary, objectId);
  }
  return saved;
}
