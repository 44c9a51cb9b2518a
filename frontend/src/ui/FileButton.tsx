// A button that opens the file chooser, or a phone's camera.
import { type ComponentProps, useRef } from 'react';
import { Button } from './Button';

interface Props extends ComponentProps<typeof Button> {
  input: Pick<ComponentProps<'input'>, 'accept' | 'multiple' | 'capture'>;
  onFiles: (files: File[]) => void;
}

export function FileButton({ input, onFiles, ...button }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => chooser.current?.click()} />
      <input
        {...input}
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again would be no change.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
