import type { LogPart } from '../note/log';
import type { HeadedBlock, Page } from './library';

/** The log's key for a voyage whose block has no name. */
const UNNAMED = 'Voyage';

export const nameOf = ({ heading }: Pick<HeadedBlock, 'heading'>): string => heading.name ?? UNNAMED;

const comparable = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ');

export const sameName = (a: string, b: string): boolean => comparable(a) === comparable(b);

export const noteTitle = (path: string): string => path.replace(/^.*\//, '').replace(/\.md$/, '');

export const holdsSetup = ({ heading }: HeadedBlock): boolean => !heading.empty && !heading.continues;

/** The log of the voyage that is set up in this note under this name. */
export const homePart = (page: Page | undefined, name: string): LogPart | undefined =>
  page?.logs.parts.find((part) => part.setupLink === undefined && sameName(part.name, name));

/** A key for a new part that no other voyage in the note has. */
export function freeName(page: Page, name: string): string {
  const taken = [...page.logs.parts.map((part) => part.name), ...page.blocks.filter(holdsSetup).map(nameOf)];
  let free = name;
  for (let copy = 2; taken.some((other) => sameName(other, free)); copy++) free = `${name} (${copy})`;
  return free;
}
