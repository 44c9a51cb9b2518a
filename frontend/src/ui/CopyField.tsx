import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { IconButton } from './Button';
import { Field } from './Field';
import { showToast } from './toast';

export function CopyField({ label, hint, value }: { label: string; hint: string; value: string }) {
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
