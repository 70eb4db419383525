import type { LogPart } from '../note/log';
import type { Diagnostic } from '../note/diagnostic';
import type { HeadedBlock, Page } from './library';
import { holdsSetup, homePart, isContinuing, nameAmong, nameOf, noteName, sameSource, setupNames } from './names';
import type { Reading } from './reading';

/** A block in a note. `line` is unknown for the block being shown, whose source comes from the app. */
export type Site = Pick<HeadedBlock, 'source' | 'heading'> & { readonly path: string; readonly line?: number };

export const sameSite = (a: Site, b: Site): boolean => a.path === b.path && sameSource(a.source, b.source);

/** A mistake in a block, placed in its own note when that is not the one on show. */
export const placed = ({ path, line }: Site, mistake: Diagnostic): Diagnostic =>
  line === undefined || mistake.place !== 'block' || mistake.path
    ? mistake
    : { ...mistake, place: 'note', path, line: line + (mistake.line ?? 1) - 1 };

export const sitesIn = ({ path, blocks }: Page): Site[] =>
  blocks.filter(({ heading }) => !heading.empty).map((block) => ({ ...block, path }));

const setupsIn = (page: Page): Site[] => sitesIn(page).filter(holdsSetup);

export const continuingIn = (page: Page): Site[] => sitesIn(page).filter((site) => !holdsSetup(site));

export const mayHoldBlock = (text: string): boolean => /(```|~~~)\s*voyage/i.test(text);

/** What a link may call a block, the best first. One that continues a voyage seldom has a name of its own. */
export function namesOf(site: Site, page: Page): string[] {
  const { name, continues } = site.heading;
  if (!continues) return [nameOf(site)];
  const [part, other] = page.logs.parts.filter(isContinuing);
  const logged = other || continuingIn(page).length > 1 ? undefined : part?.name;
  return [name, continues.voyage, logged, noteName(continues.link)].flatMap((one) => one || []);
}

/** A name as a link can hold it. */
export const linkable = (name: string): string => name.replace(/[\s#^|[\]]+/g, ' ').trim();

/** The link that a block in `from` needs to reach a voyage's block. */
export async function linkToSite(reading: Reading, site: Site, from: string): Promise<string> {
  const page = await reading.page(site.path);
  const link = reading.library.vault.linkTo(site.path, from);
  // The block that is to hold the link may be the second in the note.
  const isOneOfSeveral = page && (sitesIn(page).length > 1 || site.path === from);
  return isOneOfSeveral ? `[[${link}#${linkable(namesOf(site, page)[0] ?? '')}]]` : `[[${link}]]`;
}

/** Every block in the vault that sets a voyage up. It reads each note that has code in it, so it is no part of play. */
export async function everySetup({ library }: Reading): Promise<Site[]> {
  const sites: Site[] = [];
  for (const path of library.vault.notesWithCode()) {
    const text = await library.vault.read(path);
    if (text !== undefined && mayHoldBlock(text)) sites.push(...setupsIn(library.pageOf(path, text)));
  }
  return sites;
}

/** The set-up that a note's days belong to: by their id, or else by the link that Obsidian keeps up and their name. */
export async function setupOfPart(reading: Reading, part: LogPart, from: string): Promise<Site | undefined> {
  const setupIn = async (
    path: string | undefined,
    owns: (name: string, page: Page) => boolean,
  ): Promise<Site | undefined> => {
    const page = path === undefined ? undefined : await reading.page(path);
    return page && setupsIn(page).find((site) => owns(nameOf(site), page));
  };
  const hasId = (name: string, page: Page): boolean => homePart(page, name)?.id === part.id;
  const linked = reading.resolve(part.setupLink ?? '', from);
  let site = await setupIn(linked, hasId);
  for (const path of site ? [] : reading.library.vault.notesWithLog(part.id, '')) site ??= await setupIn(path, hasId);
  return site ?? setupIn(linked, (name, page) => !homePart(page, name) && nameAmong(setupNames(page), part) === name);
}
