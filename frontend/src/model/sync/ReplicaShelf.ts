// The replicas that are stored on this device. One that can't be read or stored is only a loss of
// speed and of offline use, so nothing here throws.
import { createStore } from '../../ui/store';
import type { Replica } from '../replica/replica';
import type { Database, ReplicaMark } from './database';

export class ReplicaShelf {
  /** Whether the last attempt to store a replica failed. */
  readonly storageFailed = createStore(false);

  constructor(
    private readonly database: Promise<Database>,
    private readonly onStored: (mark: ReplicaMark) => void,
  ) {}

  async read(gardenId: number): Promise<Replica | undefined> {
    try {
      const json = await (await this.database).get('replicas', gardenId);
      if (json === undefined) return undefined;
      const replica: Replica = JSON.parse(json);
      // One that was stored before there were forecasts lacks this.
      replica.garden.weather ??= false;
      return replica;
    } catch {
      return undefined;
    }
  }

  async marks(): Promise<ReplicaMark[]> {
    try {
      return await (await this.database).getAll('replicaMarks');
    } catch {
      return [];
    }
  }

  /** Leaves the stored replica alone if another tab has put a newer one there. */
  async store(replica: Replica) {
    const mark = { gardenId: replica.garden.id, seq: replica.seq, loadedAt: replica.loadedAt };
    try {
      const transaction = await this.begin();
      const stored = await transaction.objectStore('replicaMarks').get(mark.gardenId);
      if (stored && stored.seq >= mark.seq && stored.loadedAt >= mark.loadedAt) return;
      await Promise.all([
        transaction.objectStore('replicas').put(JSON.stringify(replica), mark.gardenId),
        transaction.objectStore('replicaMarks').put(mark),
        transaction.done,
      ]);
      this.storageFailed.set(false);
      this.onStored(mark);
    } catch {
      this.storageFailed.set(true);
    }
  }

  /** The garden's photos and other answers go with it. */
  async drop(gardenId: number) {
    try {
      const stores = ['replicas', 'replicaMarks', 'answers'] as const;
      const transaction = (await this.database).transaction(stores, 'readwrite');
      const itsAnswers = IDBKeyRange.bound([gardenId], [gardenId + 1]);
      await Promise.all([
        transaction.objectStore('answers').delete(itsAnswers),
        transaction.objectStore('replicas').delete(gardenId),
        transaction.objectStore('replicaMarks').delete(gardenId),
        transaction.done,
      ]);
    } catch {
      // The next contact with the server tries again.
    }
  }

  private async begin() {
    return (await this.database).transaction(['replicas', 'replicaMarks'], 'readwrite');
  }
}
