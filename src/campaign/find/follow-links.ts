// Follows a block's `continues` and `after` links.
import { checkContinuing, setKey } from '../../note/block';
import { type Diagnostic, DiagnosticError, errorAt, type Repair, THIS_NOTE, warningAt } from '../../note/diagnostic';
import { noteName } from '../../note/markdown/note-name';
import { formatList } from '../../text/format';
import {
  type BlockLocation,
  blocksIn,
  continuingBlocksIn,
  isSameBlock,
  linkNamesOf,
  linkSafe,
  linkToBlock,
  locateIn,
} from '../notes/block-location';
import { blockEdit, removePartRepair } from '../notes/note-edits';
import type { LogPartInNote } from '../notes/note-snapshot';
import { isContinuation, isSameName, matchName, voyageNameOf } from '../notes/voyage-names';
import type { Vault } from '../vault';
import type { Dependencies } from './dependencies';
import { findAllSetupBlocks, findSetupOfPart } from './setup-blocks';

/** Where a block's `continues` links lead. */
export interface LinkChain {
  readonly setupBlock: BlockLocation;
  /** The notes passed on the way, any of which may hold days. */
  readonly via: readonly string[];
  /** Days in those notes that lead to no set-up any more, and so may be this voyage's. */
  readonly orphans: readonly LogPartInNote[];
  readonly warnings: readonly Diagnostic[];
}

interface Link {
  readonly dependencies: Dependencies;
  readonly from: BlockLocation;
  readonly key: 'continues' | 'after';
  readonly resolve: Vault['resolve'];
}

/** Why a link leads to no block, with a repair for each if its note has several. */
interface DeadEnd {
  readonly cause: string;
  readonly repairs?: readonly Repair[];
}

const MOST_SUGGESTIONS = 6;

const describeBlock = (block: BlockLocation): string => `${voyageNameOf(block)} in ${noteName(block.path)}`;

function relinkRepair({ dependencies, from, key }: Link, to: BlockLocation, label?: string): Repair {
  const relink = (source: string): string =>
    setKey(source, [key], linkToBlock(dependencies.cache.vault, to, from.path));
  return { label: label ?? `Link to ${describeBlock(to)}`, edits: [blockEdit(from, relink)] };
}

export const linkError = (
  { from, key }: Pick<Link, 'from' | 'key'>,
  message: string,
  repairs?: readonly Repair[],
): DiagnosticError =>
  new DiagnosticError(locateIn(from, errorAt({ place: 'block', line: from.identity[key]?.line }, message, repairs)));

const wantedName = ({ from: { identity }, key }: Link): string | undefined =>
  identity[key]?.voyage ?? (key === 'continues' ? identity.name : undefined);

function isWanted(link: Link, name: string | undefined): boolean {
  const wanted = wantedName(link);
  return wanted !== undefined && isSameName(linkSafe(name), linkSafe(wanted));
}

async function deadEndError(link: Link, { cause, repairs }: DeadEnd): Promise<DiagnosticError> {
  if (repairs) return linkError(link, cause, repairs);
  const { dependencies, from } = link;
  const { cache } = dependencies;
  const all = (await (dependencies.setupBlocks ??= findAllSetupBlocks(cache))).filter(
    (block) => !isSameBlock(block, from) && cache.vault.resolve(block.path, from.path) === block.path,
  );
  const named = all.filter((block) => isWanted(link, voyageNameOf(block)));
  return linkError(
    link,
    `${cause} Link to the note that sets the voyage up, or restore that note.`,
    (named.length ? named : all).slice(-MOST_SUGGESTIONS).map((block) => relinkRepair(link, block)),
  );
}

async function findTarget(link: Link): Promise<BlockLocation | DeadEnd> {
  const { dependencies, from, key } = link;
  const text = from.identity[key]?.link;
  const note = await dependencies.read(text ? link.resolve(text, from.path) : from.path);
  if (!note) return { cause: `There is no note called "${text}". It may have been renamed or deleted.` };
  const blocks = blocksIn(note).filter((block) => !isSameBlock(block, from));
  const [first, other] = blocks;
  if (!first) return { cause: `${noteName(note.path)} has no other voyage block.` };
  if (!other) return first;
  const bestName = (block: BlockLocation): string => linkNamesOf(block)[0] ?? '';
  return (
    blocks.find((block) => isWanted(link, bestName(block))) ??
    blocks.find((block) => linkNamesOf(block).some((name) => isWanted(link, name))) ?? {
      cause: `${noteName(note.path)} has the voyages ${formatList(blocks.map((block) => `"${bestName(block)}"`))}. Say which, like [[${text}#${linkSafe(bestName(first))}]].`,
      repairs: blocks.map((block) => relinkRepair(link, block, `Link to ${bestName(block)}`)),
    }
  );
}

/** The parts in its note that a continuing block may have written. None, if the note's other blocks could own them. */
function partsWrittenBy(link: Link): LogPartInNote[] {
  const { note } = link.from;
  const parts = note?.parts.filter(({ part }) => isContinuation(part) && part.entries.length) ?? [];
  const wanted = wantedName(link);
  const named = parts.filter(({ part }) => wanted !== undefined && matchName([wanted], part));
  if (named.length) return named;
  return parts.length >= continuingBlocksIn(note).length ? parts : [];
}

/** A link can come to lead to another voyage, such as a new note with an old title. The days in the note say so. */
async function findOrphans(link: Link, setupBlock: BlockLocation): Promise<LogPartInNote[]> {
  const { dependencies, from } = link;
  const orphans: LogPartInNote[] = [];
  const repairs: Repair[] = [];
  for (const written of partsWrittenBy(link)) {
    const owner = await findSetupOfPart(dependencies, written.part, from.path);
    if (!owner) orphans.push(written);
    else if (isSameBlock(owner, setupBlock)) return [];
    else repairs.push(relinkRepair(link, owner), removePartRepair(written));
  }
  if (orphans.length || !repairs.length) return orphans;
  const message = `The link leads to ${describeBlock(setupBlock)}, but ${noteName(from.path)} holds days of another voyage. Choose below, or give each voyage a block.`;
  throw linkError(link, message, repairs);
}

export async function followContinues(dependencies: Dependencies, start: BlockLocation): Promise<LinkChain> {
  const links: Link[] = [];
  const warnings: Diagnostic[] = [];
  let block = start;
  while (block.identity.continues) {
    const from = block;
    const link: Link = {
      dependencies,
      from,
      key: 'continues',
      resolve: (text, path) => dependencies.cache.vault.resolve(text, path),
    };
    const errors = checkContinuing(from.source);
    if (errors.length) throw new DiagnosticError(...errors.map((error) => locateIn(from, error)));
    if (links.some((earlier) => isSameBlock(earlier.from, from)))
      throw linkError(link, 'These "continues" links run in a circle. Point one at the note that sets the voyage up.');
    links.push(link);

    const target = await findTarget(link);
    if (!('cause' in target)) {
      block = target;
      continue;
    }
    const [written, other] = partsWrittenBy(link);
    const owner = written && !other && (await findSetupOfPart(dependencies, written.part, from.path));
    if (!owner) throw await deadEndError(link, target);
    const message = `The link to "${block.identity.continues.link}" no longer leads to this voyage, which is set up in ${noteName(owner.path)}.`;
    if (from === start) warnings.push(warningAt(THIS_NOTE, message, [relinkRepair(link, owner, 'Mend the link')]));
    block = owner;
  }
  const orphans: LogPartInNote[] = [];
  for (const link of links) orphans.push(...(await findOrphans(link, block)));
  return { setupBlock: block, via: links.map(({ from }) => from.path), orphans, warnings };
}

/** The block that this one's `after` leads to. */
export async function followAfter(
  dependencies: Dependencies,
  from: BlockLocation,
  resolve: Link['resolve'],
): Promise<BlockLocation> {
  const link: Link = { dependencies, from, key: 'after', resolve };
  const target = await findTarget(link);
  if ('cause' in target) throw await deadEndError(link, target);
  return target;
}
