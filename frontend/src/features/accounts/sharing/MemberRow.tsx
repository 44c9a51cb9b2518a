// One member in the Share dialog. An owner can change the member's role, hand the garden over to
// them, or remove them.
import { useMutation, useQuery } from '@tanstack/react-query';
import { Crown, Ellipsis, UserMinus } from 'lucide-react';
import { useState } from 'react';
import { meQuery } from '../../../api/account';
import { removeMember, transferGarden } from '../../../api/sharing';
import type { Garden, Member } from '../../../api/types';
import { refreshMembers } from '../../../model/garden/sharing';
import { IconButton } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Menu, MenuItem } from '../../../ui/Menu';
import { Person } from './Person';
import { RoleMenu } from './RoleMenu';
import { ROLES } from './roles';
import { describeUnusedLinks, useUnusedLinks } from './useUnusedLinks';

interface Props {
  garden: Garden;
  member: Member;
}

export function MemberRow({ garden, member, isMe }: Props & { isMe: boolean }) {
  return (
    <li className="row">
      <Person person={member} isMe={isMe} />
      {garden.role === 'owner' && !isMe ? (
        <MemberControls garden={garden} member={member} />
      ) : (
        <span className="badge">{ROLES[member.role]}</span>
      )}
    </li>
  );
}

function MemberControls({ garden, member }: Props) {
  const { userId, displayName } = member;
  const [dialog, setDialog] = useState<'remove' | 'transfer' | null>(null);
  const close = () => setDialog(null);
  const onSettled = () => refreshMembers(garden.id);
  const remove = useMutation({ mutationFn: () => removeMember(garden.id, userId), onSettled });
  const transfer = useMutation({ mutationFn: () => transferGarden(garden.id, userId), onSettled });

  const allLinkCount = useUnusedLinks(garden);
  const myId = useQuery(meQuery).data?.id;
  const myLinkCount = useUnusedLinks(garden, myId);
  let removalWarning = 'They lose the garden at once. The changes they made stay.';
  if (allLinkCount > 0) {
    removalWarning += ` The garden’s ${describeUnusedLinks(allLinkCount)} will stop working too, since they could come back by any link that they hold. Make new ones for those who still need them.`;
  }
  let handOverWarning = 'They become its owner, and you an editor. Only an owner can give it back.';
  if (myLinkCount > 0)
    handOverWarning += ` Your ${describeUnusedLinks(myLinkCount)} will keep working, as theirs.`;

  return (
    <>
      <RoleMenu garden={garden} member={member} />
      <Menu trigger={<IconButton label={`Options for ${displayName}`} icon={Ellipsis} />}>
        <MenuItem icon={Crown} onSelect={() => setDialog('transfer')}>
          Hand over ownership
        </MenuItem>
        <MenuItem icon={UserMinus} onSelect={() => setDialog('remove')}>
          Remove
        </MenuItem>
      </Menu>
      {dialog === 'remove' && (
        <ConfirmDialog
          title={`Remove ${displayName}?`}
          description={removalWarning}
          confirm="Remove member"
          action={remove}
          onClose={close}
        />
      )}
      {dialog === 'transfer' && (
        <ConfirmDialog
          title={`Hand the garden to ${displayName}?`}
          description={handOverWarning}
          confirm="Hand over"
          action={transfer}
          onClose={close}
        />
      )}
    </>
  );
}
