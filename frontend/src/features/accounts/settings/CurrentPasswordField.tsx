// The field that asks for the current password before a sensitive change to the account.
import { fieldError } from '../../../api/errors';
import { TextField } from '../../../ui/Field';

interface Props {
  label: string;
  value: string;
  onValue: (password: string) => void;
  /** The refusal of the request that sent it, if any. */
  refusal: unknown;
}

export const isWrongPassword = (refusal: unknown) =>
  fieldError(refusal, 'currentPassword') !== undefined;

export function CurrentPasswordField({ refusal, ...field }: Props) {
  return (
    <TextField
      type="password"
      autoComplete="current-password"
      required
      error={isWrongPassword(refusal) ? 'That isn’t your current password.' : undefined}
      {...field}
    />
  );
}
