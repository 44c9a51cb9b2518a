// The menu with which an owner changes a member's role. It asks first if the change makes an owner,
// or would stop that member's invitation links from working.
import { useMutation } from '@tanstack/react-query';
import { ChevronDown, Crown, Eye, Pencil } from 'lucide-react';
import { useState } from 'react';
import { setRole } from '../../../api/sharing';
import type { Garden, Member, Role } from '../../../api/types';
import { refreshMembers } from '../../../model/garden/sharing';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Menu, MenuChoice } from '../../../ui/Menu';
import { showError } from '../../../ui/toast';
import { ROLES, WHAT_AN_OWNER_CAN_DO } from './roles';
import { describeUnusedLinks, useUnusedLinks } from './useUnusedLinks';

const OPTIONS = [
  { value: 'viewer', label: ROLES.viewer, icon: Eye },
  { value: 'editor', label: ROLES.editor, icon: Pencil },
  { value: 'owner', label: ROLES.owner, icon: Crown },
] as const;

/** This is a menu, because in a `select` the arrow keys would save each role that they pass. */
export function RoleMenu({ garden, member }: { garden: Garden; member: Member }) {
  const { userId, displayName } = member;
  const theirLinkCount = useUnusedLinks(garden, userId);
  const [roleToConfirm, setRoleToConfirm] = useState<Role | null>(null);
  const change = useMutation({
    mutationFn: (role: Role) => setRole(garden.id, userId, role),
    // Two choices in quick succession must arrive in order.
    scope: { id: `role-${garden.id}-${userId}` },
    onSuccess: () => setRoleToConfirm(null),
    onSettled: () => refreshMembers(garden.id),
  });
  const shownRole = change.isPending ? change.variables : member.role;

  function choose(role: Role) {
    if (role === shownRole) return;
    if (role === 'owner' || theirLinkCount > 0) {
      change.reset();
      setRoleToConfirm(role);
    } else {
      change.mutate(role, { onError: showError });
    }
  }

  return (
    <>
      <Menu
        trigger={
          <Button
            className="role-button"
            aria-label={`Role of ${displayName}: ${ROLES[shownRole]}`}
          >
            {ROLES[shownRole]}
            <ChevronDown />
          </Button>
        }
      >
        <MenuChoice label="Role" options={OPTIONS} value={shownRole} onValue={choose} />
      </Menu>
      {roleToConfirm && (
        <ConfirmDialog
          title={`Make ${displayName} ${roleToConfirm === 'viewer' ? 'a' : 'an'} ${roleToConfirm}?`}
          description={
            roleToConfirm === 'owner'
              ? WHAT_AN_OWNER_CAN_DO
              : `Only an owner can invite, so the ${describeUnusedLinks(theirLinkCount)} that they made will stop working.`
          }
          confirm={`Make ${roleToConfirm}`}
          action={{ ...change, mutate: () => change.mutate(roleToConfirm) }}
          onClose={() => setRoleToConfirm(null)}
        />
      )}
    </>
  );
}
