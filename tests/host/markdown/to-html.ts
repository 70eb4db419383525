import MarkdownIt, { type StateInline } from 'markdown-it';
import { wikiLink } from '../model/links';
import { readFence } from '../model/sections';

const markdown = new MarkdownIt({ breaks: true, linkify: true });
const { escapeHtml } = markdown.utils;
const linkHere = new RegExp(wikiLink, 'y');

markdown.inline.ruler.before('link', 'wiki_link', (state: StateInline, silent: boolean) => {
  linkHere.lastIndex = state.pos;
  const [whole, embed, target = '', shown] = linkHere.exec(state.src) ?? [];
  if (!whole) return false;
  const [href, text] = [escapeHtml(target), escapeHtml(shown ?? target.replace('#', ' > '))];
  if (!silent) {
    state.push('html_inline', '', 0).content = embed
      ? `<span class="internal-embed" src="${href}" alt="${text}"></span>`
      : `<a class="internal-link" data-href="${href}" href="${href}">${text}</a>`;
  }
  state.pos += whole.length;
  return true;
});

markdown.renderer.rules.fence = (tokens, index) => {
  const { language, source } = readFence(tokens[index]!);
  return `<pre data-language="${escapeHtml(language)}"><code>${escapeHtml(source)}</code></pre>`;
};

// An image in the vault is an embed by another spelling.
markdown.renderer.rules.image = (tokens, index) => {
  const image = tokens[index]!;
  const source = escapeHtml(markdown.normalizeLinkText(String(image.attrGet('src'))));
  return `<span class="internal-embed" src="${source}" alt="${escapeHtml(image.content)}"></span>`;
};

/** Comments and block ids are not shown. Raw HTML stays text, where the app would sanitise and show it. */
export function toHtml(text: string): string {
  const hasCode = /```|~~~/.test(text);
  return markdown.render(hasCode ? text : text.replace(/%%[^]*?%%|<!--[^]*?-->|(?:^|\s)\^[\w-]+$/g, ''));
}
