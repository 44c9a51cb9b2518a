// A form that a double click or a held Enter key submits only once.
import { type ComponentProps, type FormEvent, type KeyboardEvent, useRef } from 'react';
import { onceBusyShows } from './doubleClicks';

type Props = Omit<ComponentProps<'form'>, 'onSubmit' | 'onInput' | 'onKeyDownCapture'> & {
  onSubmit: () => void;
};

/** Enter that is held down would submit again and again. */
function dropHeldEnter(event: KeyboardEvent) {
  const isHeld = event.key === 'Enter' && event.repeat;
  if (isHeld && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

/** It doesn't submit again while its submit button is busy, or is about to be. */
export function Form({ onSubmit, ...rest }: Props) {
  const justSubmitted = useRef(false);
  function allowSubmit() {
    justSubmitted.current = false;
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const isBusy = event.currentTarget.querySelector('[type=submit][data-busy=true]') !== null;
    if (isBusy || justSubmitted.current) return;
    justSubmitted.current = true;
    onceBusyShows(allowSubmit);
    onSubmit();
  }

  return (
    <form
      className="stack"
      {...rest}
      onInput={allowSubmit}
      onKeyDownCapture={dropHeldEnter}
      onSubmit={submit}
    />
  );
}
