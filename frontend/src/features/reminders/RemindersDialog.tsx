// A member's own reminders for the open garden: what they get, when, and how. Each choice is saved at once.
import './reminders.css';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import {
  changeReminders,
  type Reminders,
  type RemindersUpdate,
  remindersQuery,
  type Weekday,
} from '../../api/reminders';
import { useGarden } from '../../model/garden/useGarden';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Checkbox, SelectField } from '../../ui/Field';
import { Loading } from '../../ui/Loading';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { delivery, withAChannel } from './delivery';
import { NtfyTopic } from './NtfyTopic';
import { UnconfirmedEmail } from './UnconfirmedEmail';
import { type ReminderSetup, useReminderSetup } from './useReminderSetup';

const WEEKDAYS: Record<Weekday, string> = {
  monday: 'Monday',
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  saturday: 'Saturday',
  sunday: 'Sunday',
};

const HOURS: Record<string, string> = {};
const hourFormat = new Intl.DateTimeFormat(undefined, { timeStyle: 'short', timeZone: 'UTC' });
for (let hour = 0; hour < 24; hour++) HOURS[hour] = hourFormat.format(Date.UTC(2000, 0, 1, hour));

const formatInZone = (instant: string, timeZone: string) =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'short', timeZone });

export function RemindersDialog({ onClose }: { onClose: () => void }) {
  const { garden } = useGarden();
  const setup = useReminderSetup();
  const reminders = useQuery(remindersQuery(garden.id));
  return (
    <Dialog
      title="Reminders"
      description={`What you are told about “${garden.name}”. Each member chooses their own.`}
      focusItself
      onClose={onClose}
    >
      {reminders.isPending && <Loading label="Loading your reminders" />}
      <ErrorNotice error={reminders.error} onRetry={reminders.refetch} />
      {setup && reminders.data && <Choices saved={reminders.data} {...setup} onDone={onClose} />}
    </Dialog>
  );
}

interface Props extends ReminderSetup {
  saved: Reminders & { nextWeeklyAt: string | null };
  onDone: () => void;
}

function Choices({ saved, server, me, open, whyNoForecast, onDone }: Props) {
  const { id, timeZone } = useGarden().garden;
  // These show ahead of the server, until it refuses one.
  const [changes, setChanges] = useState<RemindersUpdate>({});
  const save = useMutation({
    mutationFn: (change: RemindersUpdate) => changeReminders(id, change),
    // One at a time, so that the last choice is the one that stays.
    scope: { id: `reminders ${id}` },
    onError: () => setChanges({}),
  });
  const chosen = { ...saved, ...changes };
  const sent = delivery(chosen, open, !whyNoForecast);

  function choose(asked: RemindersUpdate) {
    const change = withAChannel(asked, chosen, open);
    setChanges({ ...changes, ...change });
    save.mutate(change);
  }

  if (!server.email && !server.ntfy) {
    return (
      <Notice tone="info">
        This server isn’t set up to send email or to reach phones, so nothing can be sent. Ask{' '}
        {server.adminContact ?? 'whoever runs it'}. Meanwhile, This week has a link that puts the
        tasks in your own calendar.
      </Notice>
    );
  }

  return (
    <>
      <section className="stack tight reminder-choices">
        <h3>What</h3>
        <Checkbox
          label="A weekly list of what to do"
          value={chosen.weekly}
          onValue={(weekly) => choose({ weekly })}
        />
        {chosen.weekly && (
          <div className="stack tight under-choice">
            <div className="pair">
              <SelectField
                label="Day"
                options={WEEKDAYS}
                value={chosen.weekday}
                onValue={(weekday) => choose({ weekday })}
              />
              <SelectField
                label="Time"
                options={HOURS}
                value={String(chosen.hour)}
                onValue={(hour) => choose({ hour: Number(hour) })}
              />
            </div>
            <p className="muted small">
              In the garden’s time zone, {timeZone.replaceAll('_', ' ')}.{' '}
              {sent.state === 'on' &&
                saved.nextWeeklyAt &&
                `The next is on ${formatInZone(saved.nextWeeklyAt, timeZone)}.`}
            </p>
          </div>
        )}
        <Checkbox
          label="Weather alerts"
          value={chosen.alerts}
          onValue={(alerts) => choose({ alerts })}
        />
        <p className="muted small under-choice">
          {whyNoForecast ?? 'When frost, heat or a dry spell would harm something in the ground.'}
        </p>
      </section>

      <section className="stack tight reminder-choices">
        <h3>How</h3>
        <Checkbox
          label="By email"
          value={chosen.email}
          disabled={!open.email && !chosen.email}
          onValue={(email) => choose({ email })}
        />
        <div className="stack tight under-choice">
          {!server.email && <p className="muted small">This server isn’t set up to send email.</p>}
          {open.email && <p className="muted small">To {me.email}.</p>}
          {server.email && !open.email && <UnconfirmedEmail email={me.email} />}
        </div>
        <Checkbox
          label="On my phone"
          value={chosen.ntfy}
          disabled={!open.ntfy && !chosen.ntfy}
          onValue={(ntfy) => choose({ ntfy })}
        />
        <div className="stack tight under-choice">
          {open.ntfy && chosen.ntfy && saved.ntfy ? (
            <NtfyTopic />
          ) : (
            <p className="muted small">
              {open.ntfy
                ? 'As a notification, through the free ntfy app.'
                : 'This server isn’t set up to reach phones.'}
            </p>
          )}
        </div>
      </section>

      <div className="stack tight">
        <ErrorNotice error={save.error} />
        <div className="row">
          <div className="grow" role="status">
            <Notice tone={sent.state === 'stuck' ? 'warning' : 'info'}>{sent.text}</Notice>
          </div>
          <Button
            variant={sent.state === 'stuck' ? 'plain' : 'primary'}
            busy={save.isPending}
            onClick={onDone}
          >
            Done
          </Button>
        </div>
      </div>
    </>
  );
}
