// Whether a member's choices will get anything sent to them.
import type { Channel, Reminders, RemindersUpdate } from '../../api/reminders';
import type { Capabilities, User } from '../../api/types';

/** Which channels can reach the user. */
export type OpenChannels = Record<Channel, boolean>;

export const openChannels = (
  server: Pick<Capabilities, 'email' | 'ntfy'>,
  me: Pick<User, 'emailConfirmed'>,
): OpenChannels => ({ email: server.email && me.emailConfirmed, ntfy: server.ntfy });

const hasChannel = ({ email, ntfy }: Reminders, open: OpenChannels) =>
  (email && open.email) || (ntfy && open.ntfy);

/** Choosing something to get also chooses email, if nothing else would bring it. A phone needs setting up, so it is never assumed. */
export function withAChannel(
  change: RemindersUpdate,
  current: Reminders,
  open: OpenChannels,
): RemindersUpdate {
  const choosesSomething = change.weekly || change.alerts;
  if (choosesSomething && open.email && !hasChannel(current, open)) {
    return { ...change, email: true };
  }
  return change;
}

export interface Delivery {
  /** `stuck` is for something that was chosen, and won't arrive. */
  state: 'off' | 'stuck' | 'on';
  text: string;
}

export function delivery(chosen: Reminders, open: OpenChannels, hasForecast: boolean): Delivery {
  if (!chosen.weekly && !chosen.alerts) {
    return { state: 'off', text: 'Nothing is sent to you about this garden.' };
  }
  if (!hasChannel(chosen, open)) {
    return { state: 'stuck', text: 'Nothing will be sent until you choose a way to get it.' };
  }
  const things: string[] = [];
  if (chosen.weekly) things.push('a weekly list');
  if (chosen.alerts && hasForecast) things.push('weather alerts');
  if (things.length === 0) {
    return { state: 'stuck', text: 'Nothing will be sent while the garden has no forecast.' };
  }
  const ways: string[] = [];
  if (chosen.email && open.email) ways.push('by email');
  if (chosen.ntfy && open.ntfy) ways.push('on your phone');
  return { state: 'on', text: `You get ${things.join(' and ')}, ${ways.join(' and ')}.` };
}
