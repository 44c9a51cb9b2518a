// Makes, lists and withdraws invitation links, either to a garden or to the server.
import './sharing.css';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2, Mail } from 'lucide-react';
import { useState } from 'react';
import { capabilitiesQuery } from '../../../api/account';
import { queryKeys, refresh } from '../../../api/cache';
import { fieldError } from '../../../api/errors';
import {
  invitationsQuery,
  inviteToGarden,
  inviteToServer,
  withdrawInvitation,
} from '../../../api/invitations';
import type { Invitation, Role } from '../../../api/types';
import { formatInstant } from '../../../model/time/dates';
import { Button } from '../../../ui/Button';
import { SelectField, TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { showError } from '../../../ui/toast';
import { NewLink } from './NewLink';
import { ROLES } from './roles';

const LIFETIMES = { '1': '1 day', '7': '7 days', '30': '30 days', '90': '90 days' };

/** With a `gardenId` of null, the invitations are to the server and lead into no garden. */
export function Invitations({ gardenId }: { gardenId: number | null }) {
  const invitations = useQuery(invitationsQuery(gardenId));
  const [role, setRole] = useState<Role>('editor');
  const [days, setDays] = useState<keyof typeof LIFETIMES>('7');
  const canEmail = useQuery(capabilitiesQuery).data?.email;
  const [email, setEmail] = useState('');
  const create = useMutation({
    mutationFn: (to: string | undefined) => {
      const terms = { expiresInDays: Number(days), email: to };
      return gardenId === null ? inviteToServer(terms) : inviteToGarden(gardenId, role, terms);
    },
    // The answer holds the secret: forget it as soon as this is closed.
    gcTime: 0,
    onSuccess: () => {
      setEmail('');
      return refresh(queryKeys.invitations(gardenId));
    },
  });
  const emailError = fieldError(create.error, 'email');
  // The new link is shown only while it is in the list, so it goes once it is used or withdrawn.
  const isStillListed = invitations.data?.some(({ id }) => id === create.data?.id);
  const created = isStillListed ? create.data : undefined;

  return (
    <>
      <Form className="form-line" onSubmit={() => create.mutate(email || undefined)}>
        {canEmail && (
          <div className="whole-line">
            <TextField
              label="Email it to (optional)"
              type="email"
              autoComplete="off"
              value={email}
              onValue={setEmail}
              error={emailError && `That ${emailError}.`}
            />
          </div>
        )}
        {gardenId !== null && (
          <SelectField label="Invite as" options={ROLES} value={role} onValue={setRole} />
        )}
        <SelectField label="Expires in" options={LIFETIMES} value={days} onValue={setDays} />
        <Button type="submit" icon={email ? Mail : Link2} busy={create.isPending}>
          {email ? 'Send invitation' : 'Create link'}
        </Button>
      </Form>
      {!emailError && <ErrorNotice error={create.error} />}
      {created && create.variables && (
        <p className="small" role="status">
          Pansy will email the invitation to {create.variables} shortly. You can also pass this link
          on yourself.
        </p>
      )}
      {created && <NewLink label="Invitation link" url={created.url} />}
      {invitations.isPending && <Loading label="Loading invitations" />}
      <ErrorNotice error={invitations.error} onRetry={invitations.refetch} />
      {invitations.data?.length === 0 && (
        <p className="muted small">No links are waiting to be used.</p>
      )}
      {Boolean(invitations.data?.length) && (
        <ul className="plain-list stack tight" aria-label="Unused invitations">
          {invitations.data?.map((invitation) => (
            <InvitationRow key={invitation.id} invitation={invitation} />
          ))}
        </ul>
      )}
    </>
  );
}

function InvitationRow({ invitation }: { invitation: Invitation }) {
  const withdraw = useMutation({
    mutationFn: () => withdrawInvitation(invitation),
    onError: showError,
    onSettled: () => refresh(queryKeys.invitations(invitation.gardenId)),
  });
  return (
    <li className="row">
      <p className="grow small">
        <strong>{invitation.role ? ROLES[invitation.role] : 'New account'}</strong>
        <span className="muted"> · expires {formatInstant(invitation.expiresAt)}</span>
      </p>
      <Button small busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
        Withdraw
      </Button>
    </li>
  );
}
