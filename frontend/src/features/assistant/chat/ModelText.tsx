// A model's words. They show as plain text until the Markdown renderer, which is large, has loaded.
import { lazy, Suspense } from 'react';

const Markdown = lazy(() => import('./Markdown'));

export function ModelText({ text }: { text: string }) {
  return (
    <div className="turn-reply">
      <Suspense fallback={<p>{text}</p>}>
        <Markdown text={text} />
      </Suspense>
    </div>
  );
}
