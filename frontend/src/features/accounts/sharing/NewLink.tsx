// Shows a secret link that was just made, with the ways to pass it on. It can't be shown again.
import { CalendarPlus, Share2 } from 'lucide-react';
import { Button } from '../../../ui/Button';
import { ShownOnce } from '../../../ui/CopyField';
import { calendarSubscriptionUrl, isLocalOnly } from './addresses';

interface Props {
  label: string;
  url: string;
  /** It is for one's own calendar app, and not for sending. */
  calendar?: boolean;
}

export function NewLink({ label, url, calendar }: Props) {
  const local = isLocalOnly(url);
  // Closing the device's share sheet rejects, and the link can still be copied.
  const send = () => navigator.share({ url }).catch(() => {});

  return (
    <ShownOnce label={label} value={url}>
      {calendar && (
        <a className="button" href={calendarSubscriptionUrl(url)}>
          <CalendarPlus />
          Open in your calendar app
        </a>
      )}
      {!calendar && !local && 'share' in navigator && (
        <Button icon={Share2} onClick={send}>
          Send the link
        </Button>
      )}
      {local && (
        <p className="small">
          <strong>It opens only on the computer that runs Pansy.</strong> For other devices, start
          Pansy with <code>PANSY_LISTEN</code> and <code>PANSY_BASE_URL</code> set to an address
          that they can reach.
        </p>
      )}
    </ShownOnce>
  );
}
