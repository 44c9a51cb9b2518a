import { useMutation } from '@tanstack/react-query';
import { Crown, Ellipsis, UserMinus } from 'lucide-react';
import { useState } from 'react';
import { keys, refresh } from '../../api/cache';
import { removeMember, setRole, transferGarden } from '../../api/sharing';
import type { Garden, Member, Role } from '../../api/types';
import { IconButton } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { Menu, MenuItem } from '../../ui/Menu';
import { showError } from '../../ui/toast';
import { Person } from './Person';
import { ROLES } from './roles';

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
  const onSettled = () => refresh(keys.garden(garden.id));
  const change = useMutation({
    mutationFn: (role: Role) => setRole(garden.id, userId, role),
    // Arrow keys on the list choose one role after another, which must arrive in order.
    scope: { id: `role-${garden.id}-${userId}` },
    onError: showError,
    onSettled,
  });
  const remove = useMutation({ mutationFn: () => removeMember(garden.id, userId), onSettled });
  const transfer = useMutation({ mutationFn: () => transferGarden(garden.id, userId), onSettled });

  return (
    <>
      <select
        className="input role-select"
        aria-label={`Role of ${displayName}`}
        value={change.isPending ? change.variables : member.role}
        onChange={(event) => change.mutate(event.target.value as Role)}
      >
        {Object.entries(ROLES).map(([role, text]) => (
          <option key={role} value={role}>
            {text}
          </option>
        ))}
      </select>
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
          description="They lose the garden at once. The changes they made stay."
          confirm="Remove member"
          action={remove}
          onClose={close}
        />
      )}
      {dialog === 'transfer' && (
        <ConfirmDialog
          title={`Hand the garden to ${displayName}?`}
          description="They become its owner, and you an editor. Only an owner can give it back."
          confirm="Hand over"
          action={transfer}
          onClose={close}
        />
      )}
    </>
  );
}
