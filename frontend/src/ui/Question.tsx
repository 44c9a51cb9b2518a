// Asks, within a form, whether something unlikely is meant, before it is saved.
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Notice } from './Notice';

interface Props {
  text: string;
  /** A button for each answer. */
  children: ReactNode;
}

export function Question({ text, children }: Props) {
  const id = useId();
  const element = useRef<HTMLFieldSetElement>(null);
  // The question takes the focus itself. If an answer had it, a second Enter would press that unread.
  useEffect(() => element.current?.focus(), []);

  return (
    <fieldset ref={element} className="question" tabIndex={-1} aria-labelledby={id}>
      <Notice tone="warning">
        <p id={id}>{text}</p>
        <div className="row wrap">{children}</div>
      </Notice>
    </fieldset>
  );
}
