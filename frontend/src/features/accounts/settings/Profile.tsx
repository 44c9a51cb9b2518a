// The card in Settings that changes the name that other members see.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { changeDisplayName, meQuery } from '../../../api/account';
import { errorMessage } from '../../../api/errors';
import { NAME_CHARS } from '../../../api/limits';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Form } from '../../../ui/Form';
import { showToast } from '../../../ui/toast';

export function Profile() {
  const me = useQuery(meQuery).data;
  const [name, setName] = useState(me?.displayName ?? '');
  const save = useMutation({
    mutationFn: changeDisplayName,
    onSuccess: () => showToast({ text: 'Name saved' }),
  });

  return (
    <Form className="card stack" onSubmit={() => save.mutate(name)}>
      <h2>Profile</h2>
      {me?.email && <p className="muted">Signed in as {me.email}.</p>}
      <TextField
        label="Display name"
        hint="Shown beside your changes in a garden’s history."
        required
        maxLength={NAME_CHARS}
        value={name}
        onValue={setName}
        error={save.error ? errorMessage(save.error) : undefined}
      />
      <div className="row">
        <Button type="submit" busy={save.isPending}>
          Save name
        </Button>
      </div>
    </Form>
  );
}
