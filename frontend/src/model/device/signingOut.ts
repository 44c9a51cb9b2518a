// Signing out removes all that this device keeps for the user. A login that merely ends removes nothing.
import { deleteDB } from 'idb';
import { switchAccount } from '../../api/account';
import { forgetLastUser } from '../../api/lastUser';
import { windowUserId } from '../../api/windowUser';
import { countDrafts, wipeDrafts } from '../../ui/keptDrafts';
import { counted } from '../../ui/words';
import { runningSyncOf, stopSyncOf, storeNameOf } from '../sync/currentSync';
import { openDatabase } from '../sync/database';
import { isWaiting, type QueuedCommand } from '../sync/queuedCommand';

/** How long a change that is on its way gets to arrive, before the user is warned of it. */
const ARRIVAL_MS = 1_500;

/** What only this device has. */
export interface UnsavedWork {
  waiting: number;
  refused: number;
  drafts: number;
}

async function commandsOf(userId: number): Promise<QueuedCommand[]> {
  const sync = runningSyncOf(userId);
  if (sync) {
    const { outbox, connection } = sync;
    await outbox.read();
    if (connection.contact.get() === 'fine') {
      await Promise.race([
        outbox.state.until(({ commands }) => !commands.some(isWaiting)),
        new Promise((resolve) => setTimeout(resolve, ARRIVAL_MS)),
      ]);
    }
    return outbox.state.get().commands;
  }
  try {
    const database = await openDatabase(storeNameOf(userId), () => {});
    return await database.getAll('commands').finally(() => database.close());
  } catch {
    return [];
  }
}

export async function unsavedWorkOf(userId: number): Promise<UnsavedWork> {
  const commands = await commandsOf(userId);
  return {
    waiting: commands.filter(isWaiting).length,
    refused: commands.filter(({ refusal }) => refusal).length,
    drafts: countDrafts(userId),
  };
}

/** Such as "2 changes waiting to be sent and 1 draft". Undefined if there is nothing. */
export function describeUnsavedWork({ waiting, refused, drafts }: UnsavedWork): string | undefined {
  const parts: string[] = [];
  if (waiting > 0) parts.push(`${counted(waiting, 'change')} waiting to be sent`);
  if (refused > 0) parts.push(counted(refused, 'refused change'));
  if (drafts > 0) parts.push(counted(drafts, 'draft'));
  return parts.length > 0 ? new Intl.ListFormat('en-GB').format(parts) : undefined;
}

/** The user's other tabs see their database go, and then forget the user too. */
export async function wipeDevice(userId: number) {
  forgetLastUser(userId);
  wipeDrafts(userId);
  stopSyncOf(userId);
  await new Promise<unknown>((resolve, reject) => {
    // A tab that is asleep holds the deletion up. The browser finishes it once that tab lets go.
    deleteDB(storeNameOf(userId), { blocked: resolve }).then(resolve, reject);
  }).catch(() => {});
}

/** Wipes the device only once `endLogin` has succeeded, since only the server can end a login. */
export async function signOutBy<Answer>(endLogin: () => Promise<Answer>) {
  const userId = windowUserId();
  const answer = await endLogin();
  // The sign-in page tells of the last user's things, so there must be none by the time that it is drawn.
  if (userId !== null) forgetLastUser(userId);
  await switchAccount(null);
  if (userId !== null) await wipeDevice(userId);
  return answer;
}
