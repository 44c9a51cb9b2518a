// Renders a model's Markdown safely: raw HTML is shown as text, and no image is fetched.
import { memo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { githubMarkdown } from './githubMarkdown';

/** A model's headings would break the page's own order of headings, so they are only bold. */
const heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

const components: Components = {
  // Fetching an image would send whatever the model put in its address to another host.
  img: ({ alt }) => alt,
  // react-markdown has emptied any unsafe address, such as a `javascript:` one.
  a: ({ href, children }) =>
    href ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer nofollow">
        {children}
      </a>
    ) : (
      children
    ),
  h1: heading,
  h2: heading,
  h3: heading,
  h4: heading,
  h5: heading,
  h6: heading,
};

export default memo(function Markdown({ text }: { text: string }) {
  return (
    <ReactMarkdown remarkPlugins={[githubMarkdown]} components={components}>
      {text}
    </ReactMarkdown>
  );
});
