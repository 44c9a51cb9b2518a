// One account in the admin's list, with a menu to make it an admin or to delete it.
import { useMutation } from '@tanstack/react-query';
import { Ellipsis, ShieldCheck, ShieldOff, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteUser, setAdmin } from '../../../api/admin';
import { queryKeys, refresh } from '../../../api/cache';
import type { User } from '../../../api/types';
import { IconButton } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Menu, MenuItem } from '../../../ui/Menu';
import { showError } from '../../../ui/toast';
import { Person } from '../sharing/Person';

/** An admin's own row has no controls, so that they can't lock themselves out by accident. */
export function UserRow({ user, isMe }: { user: User; isMe: boolean }) {
  const [confirming, setConfirming] = useState(false);
  const onSettled = () => refresh(queryKeys.users);
  const toggleAdmin = useMutation({
    mutationFn: () => setAdmin(user.id, !user.admin),
    onError: showError,
    onSettled,
  });
  const remove = useMutation({ mutationFn: () => deleteUser(user.id), onSettled });

  return (
    <li className="row">
      <Person person={user} isMe={isMe} />
      {user.linked && <span className="badge">Single sign-on</span>}
      {user.admin && <span className="badge tone-info">Admin</span>}
      {!isMe && (
        <Menu trigger={<IconButton label={`Options for ${user.displayName}`} icon={Ellipsis} />}>
          <MenuItem
            icon={user.admin ? ShieldOff : ShieldCheck}
            onSelect={() => toggleAdmin.mutate()}
          >
            {user.admin ? 'Remove as admin' : 'Make admin'}
          </MenuItem>
          <MenuItem icon={Trash2} onSelect={() => setConfirming(true)}>
            Delete account
          </MenuItem>
        </Menu>
      )}
      {confirming && (
        <ConfirmDialog
          title={`Delete the account of ${user.displayName}?`}
          description="Gardens that no one else belongs to go with it, and shared ones pass to another member. This can’t be undone."
          confirm="Delete for good"
          action={remove}
          onClose={() => setConfirming(false)}
        />
      )}
    </li>
  );
}
