// The card in This week that says which reminders the member gets, and opens their choices.
import { useQuery } from '@tanstack/react-query';
import { Bell } from 'lucide-react';
import { useState } from 'react';
import { remindersQuery } from '../../api/reminders';
import { useGarden } from '../../model/garden/useGarden';
import { Button } from '../../ui/Button';
import { lazyDialog } from '../../ui/lazyParts';
import { Notice } from '../../ui/Notice';
import { delivery } from './delivery';
import { type ReminderSetup, useReminderSetup } from './useReminderSetup';

const RemindersDialog = lazyDialog(async () => (await import('./RemindersDialog')).RemindersDialog);

const OFFER = 'Get a weekly list of what to do, and a warning before a frost.';

export function RemindersCard() {
  const setup = useReminderSetup();
  return setup?.server.email || setup?.server.ntfy ? <Card {...setup} /> : null;
}

function Card({ open, whyNoForecast }: ReminderSetup) {
  const chosen = useQuery(remindersQuery(useGarden().garden.id)).data;
  const [isChoosing, setIsChoosing] = useState(false);
  const sent = chosen && delivery(chosen, open, !whyNoForecast);
  return (
    <section className="card stack tight reminders-card" aria-labelledby="reminders">
      <h3 id="reminders" className="section-title">
        Reminders
      </h3>
      {sent?.state === 'stuck' ? (
        <Notice tone="warning">{sent.text}</Notice>
      ) : (
        <p className="muted small">{sent?.state === 'on' ? sent.text : OFFER}</p>
      )}
      <div className="row">
        <Button icon={Bell} onClick={() => setIsChoosing(true)}>
          Choose reminders
        </Button>
      </div>
      {isChoosing && <RemindersDialog onClose={() => setIsChoosing(false)} />}
    </section>
  );
}
