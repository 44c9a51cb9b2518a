// Asks a server's only admin to make someone else an admin before they delete their account.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { setAdmin } from '../../../api/admin';
import { queryKeys, refresh } from '../../../api/cache';
import type { User } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { SelectField } from '../../../ui/Field';
import { ErrorNotice } from '../../../ui/Notice';
import { showToast } from '../../../ui/toast';

export function NextAdminDialog({ others, onClose }: { others: User[]; onClose: () => void }) {
  const [chosen, setChosen] = useState(String(others[0]?.id));
  const promote = useMutation({
    mutationFn: () => setAdmin(Number(chosen), true),
    onSuccess: ({ displayName }) => {
      // The deletion's dialog is not opened next: a double click would land on its button.
      onClose();
      showToast({ text: `${displayName} is now an admin, so you can delete your account` });
    },
    onSettled: () => refresh(queryKeys.users),
  });
  const options: Record<string, string> = {};
  for (const { id, displayName, email } of others) {
    options[id] = email ? `${displayName} (${email})` : displayName;
  }

  return (
    <Dialog
      title="Choose the next admin"
      description="You are this server’s only admin. Make someone else one, and then you can delete your account."
      onClose={onClose}
    >
      <SelectField label="Next admin" options={options} value={chosen} onValue={setChosen} />
      <ErrorNotice error={promote.error} />
      <div className="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" busy={promote.isPending} onClick={() => promote.mutate()}>
          Make admin
        </Button>
      </div>
    </Dialog>
  );
}
