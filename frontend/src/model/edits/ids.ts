// Temporary ids. A new object or planting shows before the server has saved it, so it has one of
// these until the reply brings its real id.

/** A batch uses `-n` for what its nth operation made, so temporary ids start far below those. */
const TEMPORARY_BELOW = -1_000_000;
let lastTemporary = TEMPORARY_BELOW;
/** By temporary id, the id that the server gave. */
const savedIds = new Map<number, number>();
/** By kind and saved id, such as "object 12", the temporary id that it had at first. */
const firstIds = new Map<string, number>();

type Entity = 'object' | 'planting';

/** Stands for something new until the server has given it an id. */
export function temporaryId(): number {
  lastTemporary--;
  return lastTemporary;
}

export const isTemporary = (id: number) => id < TEMPORARY_BELOW;

export function noteSaved(entity: Entity, temporary: number, saved: number) {
  savedIds.set(temporary, saved);
  firstIds.set(`${entity} ${saved}`, temporary);
}

/** The server's id for something, if it has one by now. Otherwise the id that was given. */
export const savedId = (id: number) => savedIds.get(id) ?? id;

/** A React key that outlasts saving, so that a field being typed in isn't replaced. */
export const lastingKey = (entity: Entity, id: number) => firstIds.get(`${entity} ${id}`) ?? id;
