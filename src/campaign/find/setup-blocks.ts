// Finds set-up blocks by other means than a block's link.
import type { LogPart } from '../../note/log';
import { type BlockLocation, blocksIn, mayHoldBlock } from '../notes/block-location';
import type { NoteCache } from '../notes/note-cache';
import type { NoteSnapshot } from '../notes/note-snapshot';
import { isSetupBlock, matchName, setupNamesIn, setupNotePart, voyageNameOf } from '../notes/voyage-names';
import type { Dependencies } from './dependencies';

/** Every set-up block in the vault. It reads each note that has code in it, so it is no part of play. */
export async function findAllSetupBlocks(cache: NoteCache): Promise<BlockLocation[]> {
  const blocks: BlockLocation[] = [];
  for (const path of cache.vault.notesWithCode()) {
    const text = await cache.vault.read(path);
    if (text && mayHoldBlock(text)) blocks.push(...blocksIn(cache.snapshotOf(path, text)).filter(isSetupBlock));
  }
  return blocks;
}

/** The set-up that a note's days belong to: by their id, or else by their name and the link in their header. */
export async function findSetupOfPart(
  dependencies: Dependencies,
  part: LogPart,
  from: string,
): Promise<BlockLocation | undefined> {
  const { vault } = dependencies.cache;
  const findIn = async (
    path: string | undefined,
    owns: (name: string, note: NoteSnapshot) => boolean,
  ): Promise<BlockLocation | undefined> => {
    const note = await dependencies.read(path);
    return note && blocksIn(note).find((block) => isSetupBlock(block) && owns(voyageNameOf(block), note));
  };
  const hasId = (name: string, note: NoteSnapshot): boolean => setupNotePart(note, name)?.id === part.id;
  const hasName = (name: string, note: NoteSnapshot): boolean =>
    !setupNotePart(note, name) && matchName(setupNamesIn(note), part) === name;

  const linked = vault.resolve(part.setupLink ?? '', from);
  let block = await findIn(linked, hasId);
  for (const path of block ? [] : vault.notesWithLog(part.id, '')) block ??= await findIn(path, hasId);
  return block ?? findIn(linked, hasName);
}
