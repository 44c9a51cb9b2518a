// A replica is this device's copy of one garden: its plan, its tasks and its recent records.
import type { components } from '../../api/schema.gen';
import type { FullGarden, Planting } from '../../api/types';
import { type Day, dayInZone } from '../time/dates';

type Schemas = components['schemas'];

/** A garden as the server sends it. */
export type Snapshot = Schemas['GardenReplica'];
export type ChangeEvent = Schemas['ChangeEvent'];

/** Only the server works out the days of a planting's steps, so one that isn't saved has none. */
export type ReplicaPlanting = Planting & { stepDays?: Schemas['StepDays'] };

export interface Replica extends Omit<Snapshot, 'now' | 'plantings'> {
  plantings: ReplicaPlanting[];
  /** When this device asked for the snapshot that the replica started from, by its own clock. */
  loadedAt: number;
  /** How far the server's clock was ahead of this device's. */
  serverAheadMs: number;
}

/** A replica as it is shown: with today's date, and with the waiting commands replayed on it. */
export interface ShownReplica extends Replica {
  today: Day;
}

export function replicaFrom({ now, ...rows }: Snapshot, loadedAt: number): Replica {
  return { ...rows, loadedAt, serverAheadMs: Date.parse(now) - Date.now() };
}

/** Today in the garden's time zone. It follows the server's clock, also while that is out of reach. */
export function todayIn({ garden: { timeZone }, serverAheadMs }: Replica): Day {
  return dayInZone(Date.now() + serverAheadMs, timeZone);
}

/** The part of a replica that is drawn. Like the server, it hides what went into a bed after its removal. */
export function planIn(replica: ShownReplica): FullGarden {
  const { garden, seq, today, plants } = replica;
  const objects = replica.objects.toSorted((a, b) => a.zIndex - b.zIndex || olderFirst(a.id, b.id));
  const removalDays = new Map(objects.map(({ id, removedOn }) => [id, removedOn]));
  const plantings = replica.plantings.filter(({ objectId, plantedOn }) => {
    const removedOn = removalDays.get(objectId);
    return removedOn === null || (removedOn !== undefined && plantedOn < removedOn);
  });
  return { garden, seq, today, objects, plantings, plants };
}

/** Orders ids by age. Saved ids count up from 1, and temporary ones, which are newer, count down from far below 0. */
export const olderFirst = (a: number, b: number) => Math.abs(a) - Math.abs(b);
