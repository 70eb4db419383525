import { renameLog } from '../note/log';
import type { Share } from './breaks';
import type { Library, Page } from './library';
import { freeName, homePart, isContinuing, nameAmong, nameOf, noteName, sameName, setupNames } from './names';
import type { Origin } from './origin';
import { noteTrouble } from './reading';
import type { Remedy } from './tracker';
import { remedy, write } from './writing';

export const sharesIn = (pages: readonly Page[]): Share[] =>
  pages.flatMap(({ path, logs }) => logs.parts.map((part) => ({ path, part })));

/** Logs that were begun in a session note for a voyage of the set-up note, which therefore has no id for them. */
function begunElsewhere({ vault }: Library, { site, loose }: Origin, pages: readonly Page[]): Share[] {
  const shares = sharesIn(pages);
  return shares.filter(
    ({ path, part: { id, setupLink } }) =>
      setupLink !== undefined &&
      (vault.resolve(setupLink, path) === site.path || loose.some((part) => part.id === id)) &&
      !shares.some(({ part }) => part.id === id && !isContinuing(part)),
  );
}

/** The ids of the logs that are this voyage's. There are several if two devices each began one. */
export function idsOf(library: Library, origin: Origin, pages: readonly Page[]): string[] {
  const name = nameOf(origin.site);
  const home = pages.find(({ path }) => path === origin.site.path);
  const names = [name, ...(home ? setupNames(home) : [])];
  const named = begunElsewhere(library, origin, pages).filter(({ part }) => nameAmong(names, part) === name);
  return [...new Set([homePart(home, name) ?? [], named.map(({ part }) => part)].flat().map(({ id }) => id))];
}

/** A voyage with no log may have been renamed: a log whose name no block has any more is then its own. */
export function refuseUnclaimed(
  library: Library,
  origin: Origin,
  home: Page,
  pages: readonly Page[],
  startAnew: Remedy,
): void {
  const name = nameOf(origin.site);
  const names = setupNames(home);
  if (names.filter((other) => sameName(other, name)).length > 1)
    throw noteTrouble(`Two voyage blocks in ${noteName(home.path)} go by "${name}". Give each a name of its own.`);
  if (homePart(home, name)) return;
  if (home.logs.parts.some((part) => sameName(part.name, name)))
    throw noteTrouble(
      `${noteName(home.path)} already holds days of another voyage called "${name}". Give this one another name.`,
    );
  if (idsOf(library, origin, pages).length) return;

  const hasDays = (id: string): boolean => sharesIn(pages).some(({ part }) => part.id === id && part.entries.length);
  const here = sharesIn([home]).filter(
    ({ part }) => !isContinuing(part) && !names.some((other) => sameName(other, part.name)),
  );
  const elsewhere = begunElsewhere(library, origin, pages);
  const isClaimed = (id: string): boolean => elsewhere.some(({ part }) => part.id === id && nameAmong(names, part));
  const unclaimed = [...here, ...elsewhere].filter(({ part: { id } }) => hasDays(id) && !isClaimed(id));
  const logs = [...new Map(unclaimed.map(({ part }) => [part.id, part.name]))];
  if (!logs.length) return;

  const keep = async (id: string): Promise<void> => {
    for (const { path, part } of unclaimed.filter((share) => share.part.id === id))
      await write(library, path, (page) =>
        renameLog(page.text, page.logs, part.name, path === home.path ? name : freeName(page, name)),
      );
  };
  throw noteTrouble(
    `There is a log for "${logs.map(([, former]) => former).join('" and "')}", but none for "${name}". If you renamed the voyage, keep its log or put the old name back.`,
    [...logs.map(([id, former]) => remedy(`Keep the log of "${former}"`, () => keep(id))), startAnew],
  );
}
