import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteAccount } from '../../api/account';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/Dialog';
import { showToast } from '../../ui/toast';

export function DeleteAccount() {
  const navigate = useNavigate();
  const [confirming, setConfirming] = useState(false);
  const remove = useMutation({
    mutationFn: deleteAccount,
    onSuccess: async () => {
      await navigate({ to: '/' });
      showToast({ text: 'Your account has been deleted' });
    },
  });

  function close() {
    setConfirming(false);
    remove.reset();
  }

  return (
    <section className="card stack">
      <h2>Delete your account</h2>
      <p className="muted">
        Gardens that no one else belongs to go with it. If you are the only owner of a shared
        garden, hand it over first.
      </p>
      <div className="row">
        <Button variant="danger" icon={Trash2} onClick={() => setConfirming(true)}>
          Delete account
        </Button>
      </div>
      {confirming && (
        <ConfirmDialog
          title="Delete your account?"
          description="Your own gardens, conversations and tokens go with it. This can’t be undone."
          confirm="Delete for good"
          action={remove}
          onClose={close}
        />
      )}
    </section>
  );
}
