/** Below any `-n` by which a batch names what its nth operation made. */
const TEMPORARY_BELOW = -1_000_000;
let lastTemporary = TEMPORARY_BELOW;
const savedIds = new Map<number, number>();
const firstIds = new Map<string, number>();

type Entity = 'object' | 'planting';

/** Stands for something new until the server has given it an id. */
export const temporaryId = () => --lastTemporary;

export const isTemporary = (id: number) => id < TEMPORARY_BELOW;

export function noteSaved(entity: Entity, temporary: number, saved: number) {
  savedIds.set(temporary, saved);
  firstIds.set(`${entity} ${saved}`, temporary);
}

export const savedId = (id: number) => savedIds.get(id) ?? id;

/** A React key that outlasts saving, so that a field being typed in isn't replaced. */
export const lastingKey = (entity: Entity, id: number) => firstIds.get(`${entity} ${id}`) ?? id;
