// A read-only field with a button that copies its text, for links and tokens.
import { Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { IconButton } from './Button';
import { Field } from './Field';
import { showToast } from './toast';

interface Props {
  label: string;
  hint?: string;
  value: string;
}

export function CopyField({ label, hint, value }: Props) {
  const input = useRef<HTMLInputElement>(null);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      showToast({ text: 'Copied' });
    } catch {
      // There is no clipboard API on a plain-HTTP address.
      const copied = document.execCommand('copy');
      showToast({ text: copied ? 'Copied' : 'It is selected: press Ctrl+C or ⌘C to copy it.' });
    }
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="row">
          <input {...control} ref={input} readOnly value={value} />
          <IconButton variant="plain" label={`Copy ${label}`} icon={Copy} onClick={copy} />
        </div>
      )}
    </Field>
  );
}

/** A token or a link that was just made, of which the server keeps only a hash. */
export function ShownOnce({
  label,
  value,
  children,
}: Omit<Props, 'hint'> & { children?: ReactNode }) {
  return (
    <div className="notice tone-info" role="status">
      <div className="grow stack tight">
        <CopyField label={label} hint="Copy it now: it won’t be shown again." value={value} />
        {children}
      </div>
    </div>
  );
}
