import { lazy, Suspense } from 'react';

const Markdown = lazy(() => import('./Markdown'));

/** A model's words, as plain text until the Markdown renderer has loaded. */
export function ModelText({ text }: { text: string }) {
  return (
    <div className="turn-reply">
      <Suspense fallback={<p>{text}</p>}>
        <Markdown text={text} />
      </Suspense>
    </div>
  );
}
