import type { Role } from '../../api/types';

export const ROLES: Record<Role, string> = { viewer: 'Viewer', editor: 'Editor', owner: 'Owner' };

/** Each completes "has invited you to". */
export const INVITED_TO: Record<Role, string> = {
  viewer: 'look at this garden',
  editor: 'help plan this garden',
  owner: 'share ownership of this garden',
};
