// The labelled controls of a form, each with room for a hint or an error.
import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** A label, a hint and an error, tied to the control that `children` renders. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      {children({
        id,
        className: 'input',
        'aria-invalid': Boolean(error),
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          className={error ? 'field-error' : 'muted small'}
          role={error ? 'alert' : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

interface Value<T> {
  value: T;
  onValue: (value: T) => void;
}

export function TextField({
  label,
  hint,
  error,
  onValue,
  ...input
}: Labelled & Value<string> & ComponentProps<'input'>) {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <input {...control} {...input} onChange={(e) => onValue(e.target.value)} />}
    </Field>
  );
}

export function SelectField<T extends string>({
  options,
  value,
  onValue,
  ...labelled
}: Labelled & Value<T> & { options: Record<T, string> }) {
  return (
    <Field {...labelled}>
      {(control) => (
        <select {...control} value={value} onChange={(e) => onValue(e.target.value as T)}>
          {Object.entries<string>(options).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  value,
  onValue,
  disabled,
}: { label: string; disabled?: boolean } & Value<boolean>) {
  return (
    <label className="row">
      <input
        className="checkbox"
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(e) => onValue(e.target.checked)}
      />
      {label}
    </label>
  );
}
