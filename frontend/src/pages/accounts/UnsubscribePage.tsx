// The page that the link at the foot of a reminder leads to. It waits for a click, since mail
// scanners open every link.
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { unsubscribe } from '../../api/mailedLinks';
import { CentredPage } from '../../features/shell/CentredPage';
import { Button } from '../../ui/Button';
import { ErrorNotice } from '../../ui/Notice';
import { useLinkToken } from './useLinkToken';

export function UnsubscribePage() {
  const token = useLinkToken();
  const stop = useMutation({ mutationFn: () => unsubscribe(token) });

  if (stop.isSuccess) {
    return (
      <CentredPage title="Unsubscribed" text="You will get no more email about this garden.">
        <p role="status">To have it again, open the garden’s menu and choose Reminders.</p>
        <Link to="/" className="button">
          Open Pansy
        </Link>
      </CentredPage>
    );
  }
  return (
    <CentredPage
      title="Stop these emails?"
      text="This stops the weekly list and the weather alerts that one garden sends you by email."
    >
      <p className="muted">Your other gardens, and reminders on your phone, stay as they are.</p>
      <ErrorNotice error={stop.error} />
      <Button variant="primary" busy={stop.isPending} onClick={() => stop.mutate()}>
        Unsubscribe
      </Button>
    </CentredPage>
  );
}
