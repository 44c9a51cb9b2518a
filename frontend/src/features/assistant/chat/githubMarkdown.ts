// A plugin that reads GitHub's additions to Markdown: tables, bare links, ticked lists and struck text.
// The remark-gfm package does the same, but brings the code that writes Markdown too, which is large.
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { Processor } from 'unified';

export function githubMarkdown(this: Processor) {
  // The Markdown parser looks for its extensions under these two names.
  Object.assign(this.data(), {
    // One tilde means "about", as in "~30 cm", so only two strike text out.
    micromarkExtensions: [gfm({ singleTilde: false })],
    fromMarkdownExtensions: [gfmFromMarkdown()],
  });
}
