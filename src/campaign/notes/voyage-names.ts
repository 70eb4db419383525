// Within a note, a block and its log are matched by the voyage's name.
import type { LogPart } from '../../note/log';
import type { IdentifiedBlock, NoteSnapshot } from './note-snapshot';

type Identified = Pick<IdentifiedBlock, 'identity'>;

/** The log's key for a voyage whose block has no name. */
const UNNAMED = 'Voyage';

export const voyageNameOf = ({ identity }: Identified): string => identity.name ?? UNNAMED;

const normalise = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');

export const isSameName = (a: string, b: string): boolean => normalise(a) === normalise(b);

export const isSetupBlock = ({ identity }: Identified): boolean => !identity.empty && !identity.continues;

export const setupNamesIn = (note: NoteSnapshot): string[] => note.blocks.filter(isSetupBlock).map(voyageNameOf);

/** Whether these days were played under a `continues` block. */
export const isContinuation = ({ setupLink }: LogPart): boolean => setupLink !== undefined;

/** The days played in the set-up note itself, of the voyage with this name. */
export const setupNotePart = (note: NoteSnapshot | undefined, name: string): LogPart | undefined =>
  note?.logs.parts.find((part) => !isContinuation(part) && isSameName(part.name, name));

/** This name, numbered if another voyage in the note has it. */
export function unusedName(note: NoteSnapshot, name: string): string {
  const taken = [...note.logs.parts.map((part) => part.name), ...setupNamesIn(note)];
  let unused = name;
  for (let copy = 2; taken.some((other) => isSameName(other, unused)); copy++) unused = `${name} (${copy})`;
  return unused;
}

/** Which of these names a part is kept under, allowing for the number that `unusedName` adds. */
export const matchName = (names: readonly string[], { name }: LogPart): string | undefined =>
  names.find((one) => isSameName(one, name)) ?? names.find((one) => isSameName(one, name.replace(/ \(\d+\)$/, '')));
