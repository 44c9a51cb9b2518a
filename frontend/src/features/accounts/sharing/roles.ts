// The words for a member's role in a garden.
import type { Role } from '../../../api/types';

export const ROLES: Record<Role, string> = { viewer: 'Viewer', editor: 'Editor', owner: 'Owner' };

/** Each completes "has invited you to". */
export const INVITED_TO: Record<Role, string> = {
  viewer: 'look at this garden',
  editor: 'help plan this garden',
  owner: 'share ownership of this garden',
};

export const WHAT_AN_OWNER_CAN_DO =
  'An owner can delete the garden, and remove any other member, you included.';
