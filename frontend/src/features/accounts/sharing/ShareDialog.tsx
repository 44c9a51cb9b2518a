// Lists a garden's members. An owner also gets the ways to let more people in.
import './sharing.css';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { meQuery } from '../../../api/account';
import { membersQuery } from '../../../api/sharing';
import type { Garden } from '../../../api/types';
import { sharingIsShown } from '../../../model/garden/sharing';
import { Dialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { AddMember } from './AddMember';
import { Invitations } from './Invitations';
import { Leave } from './Leave';
import { MemberRow } from './MemberRow';
import { PublicLink } from './PublicLink';

export function ShareDialog({ garden, onClose }: { garden: Garden; onClose: () => void }) {
  const myId = useQuery(meQuery).data?.id;
  const members = useQuery(membersQuery(garden.id));
  const isOwner = garden.role === 'owner';
  // A garden must keep an owner, so a member may leave only if someone else owns it.
  const mayLeave = members.data?.some(({ userId, role }) => role === 'owner' && userId !== myId);
  // While the dialog is open, it follows other people's changes to the sharing.
  useEffect(() => {
    sharingIsShown.set(true);
    return () => sharingIsShown.set(false);
  }, []);

  return (
    <Dialog
      title={isOwner ? `Share “${garden.name}”` : `Members of “${garden.name}”`}
      description="Viewers can look, editors can change the plan, and owners also decide who is in."
      className="share"
      focusItself
      onClose={onClose}
    >
      {members.isPending && <Loading label="Loading members" />}
      <ErrorNotice error={members.error} onRetry={members.refetch} />
      <ul className="plain-list stack tight" aria-label="Members">
        {members.data?.map((member) => (
          <MemberRow
            key={member.userId}
            garden={garden}
            member={member}
            isMe={member.userId === myId}
          />
        ))}
      </ul>
      {isOwner && (
        <>
          <AddMember gardenId={garden.id} />
          <section className="stack tight">
            <h3>Invitation links</h3>
            <p className="muted small">
              Each lets one person in, even someone with no account yet.
            </p>
            <Invitations gardenId={garden.id} />
          </section>
          <PublicLink gardenId={garden.id} />
        </>
      )}
      {mayLeave && myId !== undefined && <Leave garden={garden} userId={myId} />}
    </Dialog>
  );
}
