// The card in Settings about the ways in which Pansy can reach the user.
import './reminders.css';
import { CircleCheck } from 'lucide-react';
import type { Capabilities, User } from '../../api/types';
import { NtfyTopic } from './NtfyTopic';
import { SendTest } from './SendTest';
import { UnconfirmedEmail } from './UnconfirmedEmail';

export function ChannelSettings({ server, me }: { server: Capabilities; me: User }) {
  return (
    <section className="card stack">
      <h2>Reminders</h2>
      <p className="muted">
        {server.email || server.ntfy
          ? 'These are the ways that Pansy can reach you. Choose what you get in each garden’s menu, under Reminders.'
          : 'This server isn’t set up to send email or to reach phones.'}
      </p>
      {server.email && (
        // What was said of one address is not true of the next.
        <section key={me.email} className="stack tight reminder-choices" aria-label="By email">
          <h3>By email</h3>
          {me.emailConfirmed ? (
            <>
              <p className="row confirmed-address">
                <CircleCheck />
                <span className="grow">{me.email} is confirmed.</span>
              </p>
              <SendTest channel="email" />
            </>
          ) : (
            <UnconfirmedEmail email={me.email} />
          )}
        </section>
      )}
      {server.ntfy && (
        <section className="stack tight reminder-choices" aria-label="On your phone">
          <h3>On your phone</h3>
          <NtfyTopic />
        </section>
      )}
    </section>
  );
}
