import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { keys, refresh } from '../../api/cache';
import { errorMessage, fieldError } from '../../api/errors';
import { addMember } from '../../api/sharing';
import type { Role } from '../../api/types';
import { Button } from '../../ui/Button';
import { SelectField, TextField } from '../../ui/Field';
import { Form } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { ROLES } from './roles';

export function AddMember({ gardenId }: { gardenId: number }) {
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('editor');
  const add = useMutation({
    mutationFn: () => addMember(gardenId, { email, role }),
    onSuccess: () => {
      setEmail('');
      return refresh(keys.garden(gardenId));
    },
  });
  const fault = fieldError(add.error, 'email');

  return (
    <Form className="stack tight" onSubmit={() => add.mutate()}>
      <div className="form-line">
        <TextField
          label="Add by email"
          type="email"
          placeholder="Their account’s email"
          autoComplete="off"
          required
          value={email}
          onValue={setEmail}
        />
        <SelectField label="Role" options={ROLES} value={role} onValue={setRole} />
        <Button type="submit" variant="primary" busy={add.isPending}>
          Add
        </Button>
      </div>
      {add.error && (
        <div role="alert">
          <Notice tone="error">{fault ? `That email ${fault}.` : errorMessage(add.error)}</Notice>
        </div>
      )}
    </Form>
  );
}
