// The button with which a member leaves a garden, after a warning of what they will lose.
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { DoorOpen } from 'lucide-react';
import { useState } from 'react';
import { queryClient, queryKeys } from '../../../api/cache';
import { removeMember } from '../../../api/sharing';
import type { Garden } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { describeUnusedLinks, useUnusedLinks } from './useUnusedLinks';

export function Leave({ garden, userId }: { garden: Garden; userId: number }) {
  const navigate = useNavigate();
  const [confirming, setConfirming] = useState(false);
  const leave = useMutation({
    mutationFn: () => removeMember(garden.id, userId),
    onSuccess: async () => {
      queryClient.removeQueries({ queryKey: queryKeys.gardens });
      await navigate({ to: '/' });
      queryClient.removeQueries({ queryKey: queryKeys.garden(garden.id) });
    },
  });
  const myLinkCount = useUnusedLinks(garden, userId);
  let leavingWarning = 'The changes you made stay. Only an owner can let you back in.';
  if (myLinkCount > 0)
    leavingWarning += ` Your ${describeUnusedLinks(myLinkCount)} will stop working.`;

  return (
    <section className="row">
      <Button variant="danger" icon={DoorOpen} onClick={() => setConfirming(true)}>
        Leave this garden
      </Button>
      {confirming && (
        <ConfirmDialog
          title={`Leave “${garden.name}”?`}
          description={leavingWarning}
          confirm="Leave garden"
          action={leave}
          onClose={() => setConfirming(false)}
        />
      )}
    </section>
  );
}
