import type { Diagnostic } from '../../note/diagnostic';
import { noteName } from '../../note/markdown/note-name';
import type { Vault } from '../vault';
import type { IdentifiedBlock, NoteSnapshot } from './note-snapshot';
import { isContinuation, isSetupBlock, voyageNameOf } from './voyage-names';

/** A block and the note that it is in. */
export interface BlockLocation extends Pick<IdentifiedBlock, 'source' | 'identity'> {
  readonly path: string;
  /** Absent in a Canvas card. */
  readonly note?: NoteSnapshot;
  /** Unknown for the block on show, whose source comes from the app. */
  readonly line?: number;
}

/** Obsidian expands tabs in some of the blocks that it hands over. */
export const isSameSource = (a: string, b: string): boolean => a.replace(/\s+/g, '') === b.replace(/\s+/g, '');

export const isSameBlock = (a: BlockLocation, b: BlockLocation): boolean =>
  a.path === b.path && isSameSource(a.source, b.source);

/** A quick test that spares most notes from being parsed. */
export const mayHoldBlock = (text: string): boolean => /(```|~~~)\s*voyage/i.test(text);

export const blocksIn = (note: NoteSnapshot | undefined): BlockLocation[] =>
  note?.blocks.filter(({ identity }) => !identity.empty).map((block) => ({ ...block, path: note.path, note })) ?? [];

export const continuingBlocksIn = (note: NoteSnapshot | undefined): BlockLocation[] =>
  blocksIn(note).filter((block) => !isSetupBlock(block));

/** Counts a diagnostic's line in the block's own note, when that block is not the one on show. */
export const locateIn = ({ path, line }: BlockLocation, diagnostic: Diagnostic): Diagnostic =>
  line === undefined || diagnostic.place !== 'block' || diagnostic.path
    ? diagnostic
    : { ...diagnostic, place: 'note', path, line: line + (diagnostic.line ?? 1) - 1 };

/** What a link may call a block, the best first. One that continues a voyage seldom has a name of its own. */
export function linkNamesOf(block: BlockLocation): string[] {
  const { name, continues } = block.identity;
  if (!continues) return [voyageNameOf(block)];
  const [part, other] = block.note?.logs.parts.filter(isContinuation) ?? [];
  const logName = other || continuingBlocksIn(block.note).length > 1 ? undefined : part?.name;
  return [name, continues.voyage, logName, noteName(continues.link)].flatMap((one) => one || []);
}

/** A name without the characters that a link cannot hold. */
export const linkSafe = (name = ''): string => name.replace(/[\s#^|[\]]+/g, ' ').trim();

/** The link that a block in the note `from` needs to reach this one. */
export function linkToBlock(vault: Pick<Vault, 'linkTo'>, block: BlockLocation, from: string): string {
  const link = vault.linkTo(block.path, from);
  // The block that is to hold the link may be the second in the note.
  const needsName = blocksIn(block.note).length > 1 || block.path === from;
  return needsName ? `[[${link}#${linkSafe(linkNamesOf(block)[0])}]]` : `[[${link}]]`;
}
