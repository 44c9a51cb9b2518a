import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Notice } from './Notice';

interface Props {
  text: string;
  /** A button for each answer. */
  children: ReactNode;
}

/** Asks, within a form, whether something unlikely is meant, before it is saved. */
export function Question({ text, children }: Props) {
  const id = useId();
  const element = useRef<HTMLFieldSetElement>(null);
  // Not one of the answers, which a second Enter would press unread.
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
