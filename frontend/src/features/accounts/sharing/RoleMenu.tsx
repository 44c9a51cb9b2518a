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
import { unusedLinks, useUnusedLinks } from './useUnusedLinks';

const OPTIONS = [
  { value: 'viewer', label: ROLES.viewer, icon: Eye },
  { value: 'editor', label: ROLES.editor, icon: Pencil },
  { value: 'owner', label: ROLES.owner, icon: Crown },
] as const;

/** A menu and not a list box, whose arrow keys would give each role that they pass over. */
export function RoleMenu({ garden, member }: { garden: Garden; member: Member }) {
  const { userId, displayName } = member;
  const theirLinks = useUnusedLinks(garden, userId);
  const [toConfirm, setToConfirm] = useState<Role | null>(null);
  const change = useMutation({
    mutationFn: (role: Role) => setRole(garden.id, userId, role),
    // Two choices in quick succession must arrive in order.
    scope: { id: `role-${garden.id}-${userId}` },
    onSuccess: () => setToConfirm(null),
    onSettled: () => refreshMembers(garden.id),
  });
  const shown = change.isPending ? change.variables : member.role;

  function choose(role: Role) {
    if (role === shown) return;
    if (role === 'owner' || theirLinks > 0) {
      change.reset();
      setToConfirm(role);
    } else {
      change.mutate(role, { onError: showError });
    }
  }

  return (
    <>
      <Menu
        trigger={
          <Button className="role-button" aria-label={`Role of ${displayName}: ${ROLES[shown]}`}>
            {ROLES[shown]}
            <ChevronDown />
          </Button>
        }
      >
        <MenuChoice label="Role" options={OPTIONS} value={shown} onValue={choose} />
      </Menu>
      {toConfirm && (
        <ConfirmDialog
          title={`Make ${displayName} ${toConfirm === 'viewer' ? 'a' : 'an'} ${toConfirm}?`}
          description={
            toConfirm === 'owner'
              ? WHAT_AN_OWNER_CAN_DO
              : `Only an owner can invite, so the ${unusedLinks(theirLinks)} that they made will stop working.`
          }
          confirm={`Make ${toConfirm}`}
          action={{ ...change, mutate: () => change.mutate(toConfirm) }}
          onClose={() => setToConfirm(null)}
        />
      )}
    </>
  );
}
