import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import {
  escapeLineStart,
  makeLinker,
  escapeInline,
  linkWithText,
  printWikilink,
} from '../../src/review/ships-log/markdown';
import { sailor, voyageOf } from '../voyage/playing';

const markdown = new MarkdownIt({ html: true });
const signs = fc.constantFrom(...'\\`*_[]()<>#|$~^&%=:!-+.;1a ', '&amp;', '&#35;', '<b>', '1. ', '[[', ']]');
const awkward = fc
  .array(signs, { minLength: 1 })
  .map((parts) => parts.join('').trim())
  .filter(Boolean);

it('shows any text as it is', () =>
  fc.assert(
    fc.property(awkward, (text) => {
      expect(markdown.render(escapeLineStart(escapeInline(text)))).toBe(`<p>${markdown.utils.escapeHtml(text)}</p>\n`);
    }),
    { seed: 1, numRuns: 2000 },
  ));

it("leaves none of Obsidian's own syntax live", () =>
  fc.assert(
    fc.property(awkward, (text) => {
      expect(escapeInline(text).replace(/\\./g, ' ')).not.toMatch(/%%|==|::|[$#^|[\]`]/);
    }),
    { seed: 1 },
  ));

it('leaves ordinary prose as it was', () => {
  expect(escapeInline("Rope & tar: 5% off (Oru's price)!")).toBe("Rope & tar: 5% off (Oru's price)!");
});

it('puts text that a link cannot hold beside it', () => {
  expect(linkWithText(printWikilink, 'People/Mira', 'Mira')).toBe('[[People/Mira|Mira]]');
  expect(linkWithText(printWikilink, 'Mira', 'M]]ira')).toBe('M\\]\\]ira ([[Mira]])');
  expect(linkWithText(printWikilink, 'a]]b', 'a]]b')).toBe('a\\]\\]b');
});

it('links the first whole mention of each name', () => {
  const crew = [sailor('Tam', 'captain', { link: 'Tam' }), sailor('Tam Lin', 'watch', { link: 'Lin' })];
  const link = makeLinker(voyageOf({ crew }).setup, (to, alias) => printWikilink(`People/${to}`, alias));
  expect(link('Tamar, McTam, Tam Lin and!Tam saw Tam.')).toBe(
    'Tamar, McTam, [[People/Lin|Tam Lin]] and\\![[People/Tam|Tam]] saw Tam.',
  );
});
