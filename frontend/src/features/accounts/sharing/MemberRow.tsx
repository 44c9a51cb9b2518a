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
import { unusedLinks, useUnusedLinks } from './useUnusedLinks';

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

  const allLinks = useUnusedLinks(garden);
  const myLinks = useUnusedLinks(garden, useQuery(meQuery).data?.id);
  let removalMeans = 'They lose the garden at once. The changes they made stay.';
  if (allLinks > 0) {
    removalMeans += ` The garden’s ${unusedLinks(allLinks)} will stop working too, since they could come back by any link that they hold. Make new ones for those who still need them.`;
  }
  let handOverMeans = 'They become its owner, and you an editor. Only an owner can give it back.';
  if (myLinks > 0) handOverMeans += ` Your ${unusedLinks(myLinks)} will keep working, as theirs.`;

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
          description={removalMeans}
          confirm="Remove member"
          action={remove}
          onClose={close}
        />
      )}
      {dialog === 'transfer' && (
        <ConfirmDialog
          title={`Hand the garden to ${displayName}?`}
          description={handOverMeans}
          confirm="Hand over"
          action={transfer}
          onClose={close}
        />
      )}
    </>
  );
}
