import { randomToken } from '../../dice/faces';
import { printBlock } from '../../note/block';
import { type Diagnostic, errorAt, type Repair, THIS_NOTE } from '../../note/diagnostic';
import { checksumOf } from '../../note/log';
import { type BlockLocation, blocksIn, linkToBlock } from '../notes/block-location';
import { blockEdit, headerEdit } from '../notes/note-edits';
import type { LogPartInNote } from '../notes/note-snapshot';
import { isContinuation, isSameName, isSetupBlock, voyageNameOf } from '../notes/voyage-names';
import { referenceTo, type LogParts, rowsOf, rowsRepair, titleOf } from './log-rows';

function setupBlockOf({ note, part }: LogPartInNote): BlockLocation | undefined {
  const blocks = blocksIn(note).filter(isSetupBlock);
  return blocks.find((block) => isSameName(voyageNameOf(block), part.name)) ?? (blocks[1] ? undefined : blocks[0]);
}

/** Turns a duplicate of the set-up note into the next session's note. */
function continueRepairs(log: LogParts, copy: LogPartInNote, original: LogPartInNote): Repair[] {
  const { links } = log.sources;
  const [block, target] = [setupBlockOf(copy), setupBlockOf(original)];
  if (!target) return [];
  const played = original.part.entries;
  const goesOn = checksumOf(copy.part.entries.slice(0, played.length)) === checksumOf(played);
  const rows = rowsOf(log.parts).filter(({ holder, entry }) => holder !== copy || (goesOn && entry.n > played.length));
  const { preview, edits } = rowsRepair(log, '', rows);
  const continues = linkToBlock(links, target, copy.note.path);
  const setupLink = links.linkTo(original.note.path, copy.note.path);
  return [
    {
      label: `Continue the voyage in ${titleOf(copy)}`,
      preview: `${titleOf(original)} keeps its days and its set-up. The block in ${titleOf(copy)} becomes "continues: ${continues}".\n\n${preview}`,
      edits: [
        ...edits,
        headerEdit(copy, { setupLink }),
        ...(block ? [blockEdit(block, () => printBlock({ continues }))] : []),
      ],
      decidesLog: referenceTo(log),
    },
  ];
}

const separateRepair = (log: LogParts, copy: LogPartInNote): Repair => ({
  label: `Make ${titleOf(copy)} a voyage of its own`,
  preview: `${titleOf(copy)} keeps its entries and gets a new id. Days played in session notes stay with the other note.`,
  edits: [headerEdit(copy, { id: randomToken() })],
  decidesLog: referenceTo(log),
});

/** Finds a second note with the set-up and its log, as duplicating a note leaves. */
export function checkBeginning(log: LogParts): Diagnostic[] {
  const [a, b] = log.parts.filter(({ part }) => !isContinuation(part));
  if (!a || !b) return [];
  // Obsidian names a duplicate by adding to the title.
  const [original, copy] = titleOf(a).length > titleOf(b).length ? [b, a] : [a, b];
  const message = `${titleOf(original)} and ${titleOf(copy)} both hold the beginning of this voyage, so one may be a copy. Delete the copy, or choose below.`;
  const repairs = [
    ...continueRepairs(log, copy, original),
    ...continueRepairs(log, original, copy),
    separateRepair(log, copy),
    separateRepair(log, original),
  ];
  return [errorAt(THIS_NOTE, message, repairs)];
}
