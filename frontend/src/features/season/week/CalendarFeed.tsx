// The card with the member's secret link, by which their calendar app subscribes to the garden's
// tasks.
import { CalendarPlus } from 'lucide-react';
import { createFeed, feedQuery, revokeFeed } from '../../../api/tasks';
import { useGarden } from '../../../model/garden/useGarden';
import { SecretLink } from '../../accounts/sharing/SecretLink';

export function CalendarFeed() {
  const { id } = useGarden().garden;
  return (
    <section className="card stack tight calendar-feed" aria-labelledby="calendar-feed">
      <h3 id="calendar-feed" className="section-title">
        In your own calendar
      </h3>
      <p className="muted small">
        Subscribe to a link in your calendar app, and these tasks show there and keep up with the
        plan. The link is yours alone, and anyone who has it can read the tasks.
      </p>
      <SecretLink
        name="Calendar link"
        icon={CalendarPlus}
        calendar
        query={feedQuery(id)}
        onCreate={() => createFeed(id)}
        onRevoke={() => revokeFeed(id)}
      />
    </section>
  );
}
