import { refuseBreaks, type Share } from './breaks';
import { idsOf, refuseUnclaimed, sharesIn } from './claims';
import type { Library, Page } from './library';
import { homePart, nameOf, sameName } from './names';
import type { Origin } from './origin';
import { type Reading, Trouble } from './reading';
import type { Remedy } from './tracker';
import { remedy, write } from './writing';

/** The set-up note, then every other note that may hold a share. `known` are those that did last time. */
export async function pagesOfVoyage(reading: Reading, origin: Origin, known: readonly string[]): Promise<Page[]> {
  const { site, via } = origin;
  const { library } = reading;
  const home = await reading.page(site.path);
  const pages = new Map(home ? [[site.path, home]] : []);
  const add = async (paths: readonly string[]): Promise<void> => {
    for (const path of paths) {
      const page = pages.has(path) ? undefined : await reading.page(path);
      if (page?.text.includes('voyage-log')) pages.set(path, page);
    }
  };
  const id = homePart(home, nameOf(site))?.id;
  await add([...via, ...known, ...library.vault.notesWithLog(id, site.path)]);
  for (const other of idsOf(library, origin, [...pages.values()]))
    if (other !== id) await add(library.vault.notesWithLog(other, site.path));
  return [...pages.values()];
}

function refuseFaults(library: Library, page: Page, shownPath: string, concerns: (voyage: string) => boolean): void {
  const faults = page.logs.faults.filter(({ voyage }) => voyage === undefined || concerns(voyage));
  if (!faults.length) return;
  const path = page.path === shownPath ? undefined : page.path;
  throw new Trouble(
    faults.map((fault) => ({ ...fault, path })),
    faults.flatMap(({ repairs = [] }) =>
      repairs.map((repair) =>
        remedy(
          repair.label,
          () =>
            write(library, page.path, ({ text }) =>
              'edits' in repair ? repair.edits.reduce((now, edit) => edit.apply(now), text) : text,
            ),
          repair.preview,
        ),
      ),
    ),
  );
}

/** The shares of a voyage's log in order, once it is certain that they make one whole. */
export function sharesOf(
  library: Library,
  origin: Origin,
  pages: readonly Page[],
  shownPath: string,
  startAnew: Remedy,
): Share[] {
  const { site, via } = origin;
  const ids = idsOf(library, origin, pages);
  const isOurs = ({ part }: Share): boolean => ids.includes(part.id);
  // A log with a fault has no header to go by, so its note is judged by its text.
  const signs = ids.length ? ids : [`[[${library.vault.linkTo(site.path, shownPath)}]]`];
  for (const page of pages) {
    const isHome = page.path === site.path;
    const isMentioned = (): boolean => signs.some((sign) => page.text.includes(sign));
    if (page.logs.faults.length && (isHome || via.includes(page.path) || isMentioned())) {
      const mayHideShare = !isHome && isMentioned() && !sharesIn([page]).some(isOurs);
      refuseFaults(library, page, shownPath, (voyage) => mayHideShare || sameName(voyage, nameOf(site)));
    }
    if (isHome) refuseUnclaimed(library, origin, page, pages, startAnew);
  }
  const shares = sharesIn(pages)
    .filter(isOurs)
    .sort((a, b) => (a.part.entries[0]?.n ?? 0) - (b.part.entries[0]?.n ?? 0));
  refuseBreaks(library, shares);
  return shares;
}
