import type { LogPart } from '../note/log';
import type { HeadedBlock, Page } from './library';

/** The log's key for a voyage whose block has no name. */
const UNNAMED = 'Voyage';

export const nameOf = ({ heading }: Pick<HeadedBlock, 'heading'>): string => heading.name ?? UNNAMED;

const comparable = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');

export const sameName = (a: string, b: string): boolean => comparable(a) === comparable(b);

/** Obsidian expands tabs in some of the blocks that it hands over. */
export const sameSource = (a: string, b: string): boolean => a.replace(/\s+/g, '') === b.replace(/\s+/g, '');

export const noteName = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/, '');

export const holdsSetup = ({ heading }: Pick<HeadedBlock, 'heading'>): boolean => !heading.empty && !heading.continues;

export const setupNames = (page: Page): string[] => page.blocks.filter(holdsSetup).map(nameOf);

export const isContinuing = ({ setupLink }: LogPart): boolean => setupLink !== undefined;

/** The log of the voyage that is set up in this note under this name. */
export const homePart = (page: Page | undefined, name: string): LogPart | undefined =>
  page?.logs.parts.find((part) => !isContinuing(part) && sameName(part.name, name));

/** A key for a new part that no other voyage in the note has. */
export function freeName(page: Page, name: string): string {
  const taken = [...page.logs.parts.map((part) => part.name), ...setupNames(page)];
  let free = name;
  for (let copy = 2; taken.some((other) => sameName(other, free)); copy++) free = `${name} (${copy})`;
  return free;
}

/** Which of these names a part is kept under, allowing for the number that `freeName` adds. */
export const nameAmong = (names: readonly string[], { name }: LogPart): string | undefined =>
  names.find((one) => sameName(one, name)) ?? names.find((one) => sameName(one, name.replace(/ \(\d+\)$/, '')));
