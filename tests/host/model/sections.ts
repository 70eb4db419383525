import MarkdownIt, { type Token } from 'markdown-it';

/** A top-level block of Markdown. Lines count from 0, and `lineEnd` is its last. */
export interface Section {
  type: string;
  text: string;
  lineStart: number;
  lineEnd: number;
  fences: Fence[];
}

export interface Fence {
  language: string;
  source: string;
  lineStart: number;
  lineEnd: number;
}

const blockParser = new MarkdownIt().disable('inline');

const sectionTypes: Record<string, string> = {
  fence: 'code',
  code_block: 'code',
  bullet_list: 'list',
  ordered_list: 'list',
  hr: 'thematicBreak',
};

export function readFence({ info, content, map }: Token): Fence {
  const [lineStart = 0, after = 1] = map ?? [];
  const [language = ''] = info.trim().split(/\s/);
  return { language, source: content.replace(/\n$/, ''), lineStart, lineEnd: after - 1 };
}

export function splitSections(body: string): Section[] {
  const lines = body.split(/\r?\n/);
  const sections: Section[] = [];
  for (const token of blockParser.parse(body, {})) {
    if (token.level === 0 && token.map) {
      const [lineStart, after] = token.map;
      const text = lines.slice(lineStart, after).join('\n').trimEnd();
      const name = token.type.replace(/_open$/, '');
      const type = /^\s*>\s*\[!/.test(text) ? 'callout' : (sectionTypes[name] ?? name);
      sections.push({ type, text, lineStart, lineEnd: lineStart + countLineEnds(text), fences: [] });
    }
    if (token.type === 'fence') sections.at(-1)?.fences.push(readFence(token));
  }
  return sections;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
