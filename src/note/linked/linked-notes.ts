import { looseKey } from '../../text/keys';
import { type Fence, findFences } from '../markdown/fences';
import { splitLink } from '../markdown/links';
import { bodyLines, type NoteLine } from '../markdown/note-lines';
import type { LineLocation } from '../yaml/tree';
import { splitFrontmatter } from '../markdown/frontmatter';
import type { NoteReader } from '../note-reader';

export interface LinkedNote {
  readonly path: string;
  /** The heading or `^id` that the link leads to, if any. */
  readonly part: string;
  readonly frontmatter: string;
  readonly fences: readonly Fence[];
  /** The body, without what is inside fences. */
  readonly prose: readonly NoteLine[];
}

/** The notes that one block links to, each read once. A link is followed from the note it was typed in. */
export interface LinkedNotes {
  resolve(link: string, from: LineLocation): string | undefined;
  open(link: string, from: LineLocation): Promise<LinkedNote | undefined>;
  /** The same, for a note that is only looked at, and that the voyage can go on without. */
  openOptional(link: string, from: LineLocation): Promise<LinkedNote | undefined>;
  findCreature(name: string): string | undefined;
}

export function createLinkedNotes(notes: NoteReader, blockPath: string): LinkedNotes {
  const opened = new Map<string, Promise<Omit<LinkedNote, 'part'> | undefined>>();

  function resolve(link: string, { path = blockPath }: LineLocation): string | undefined {
    const { note } = splitLink(link);
    // A phone curls the apostrophe in a link, and not in the name of the file.
    return note ? (notes.resolve(note, path) ?? notes.resolve(note.replace(/[‘’]/g, "'"), path)) : path;
  }

  async function read(path: string): Promise<Omit<LinkedNote, 'part'> | undefined> {
    const text = path.endsWith('.md') ? await notes.read(path) : '';
    if (text === undefined) return undefined;
    const lines = bodyLines(text);
    const fences = findFences(lines);
    const code = new Set(fences.flatMap((fence) => fence.lines));
    return { path, frontmatter: splitFrontmatter(text).yaml, fences, prose: lines.filter((line) => !code.has(line)) };
  }

  async function open(path: string | undefined, link: string): Promise<LinkedNote | undefined> {
    if (path === undefined) return undefined;
    if (!opened.has(path)) opened.set(path, read(path));
    const note = await opened.get(path);
    return note && { ...note, part: splitLink(link).part };
  }

  return {
    resolve,
    findCreature: (name) => notes.findCreature?.(name),
    open: async (link, from) => open(resolve(link, from), link),
    openOptional(link, { path = blockPath }) {
      const { note } = splitLink(link);
      return open(
        note ? (notes.resolveOptional ? notes.resolveOptional(note, path) : notes.resolve(note, path)) : path,
        link,
      );
    },
  };
}

interface Heading {
  readonly level: number;
  readonly title: string;
  readonly line: number;
}

const knownHeadings = new WeakMap<LinkedNote['prose'], readonly Heading[]>();

/** Found once for a note, however many links lead into it. */
export function headingsIn(prose: LinkedNote['prose']): readonly Heading[] {
  const headings =
    knownHeadings.get(prose) ??
    prose.flatMap(({ text, line }) => {
      const marks = /^#{1,6}(?=\s)/.exec(text)?.[0];
      return marks ? [{ level: marks.length, title: looseKey(text), line }] : [];
    });
  knownHeadings.set(prose, headings);
  return headings;
}

/** Whether a line lies under the heading that the link leads to. Every line does if it leads to the whole note. */
export function sectionOf({ prose, part }: LinkedNote): (line: number) => boolean {
  if (!part) return () => true;
  const wanted = looseKey(part.slice(part.lastIndexOf('#') + 1));
  const headings = headingsIn(prose);
  const start = headings.find(({ title }) => title === wanted);
  if (!start) return () => false;
  const end = headings.find(({ level, line }) => line > start.line && level <= start.level)?.line ?? Infinity;
  return (line) => line > start.line && line < end;
}
