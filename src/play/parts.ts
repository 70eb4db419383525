import { randomToken } from '../dice/faces';
import { type LogPart, relabelLog, renameLog, writeChange, type Written } from '../note/log';
import type { Library, Page } from './library';
import { holdsSetup, homePart, nameOf, noteTitle, sameName } from './names';
import type { Origin } from './origin';
import { type Reading, Trouble } from './reading';
import type { Remedy } from './tracker';
import { remedy, write } from './writing';

/** One note's share of a voyage's log. */
export interface Share {
  readonly path: string;
  readonly part: LogPart;
}

/** The set-up note, then every other note that may hold a share. `known` are those that did last time. */
export async function pagesOfVoyage(
  reading: Reading,
  { site, via }: Origin,
  known: readonly string[],
): Promise<Page[]> {
  const home = await reading.page(site.path);
  const pages = new Map(home ? [[site.path, home]] : []);
  const add = async (paths: readonly string[]): Promise<void> => {
    for (const path of paths) {
      const page = pages.has(path) ? undefined : await reading.page(path);
      if (page?.text.includes('voyage-log')) pages.set(path, page);
    }
  };
  const id = homePart(home, nameOf(site))?.id;
  await add([...via, ...known, ...reading.library.vault.notesWithLog(id, site.path)]);
  // A set-up note that was never played in has no id of its own.
  const borrowed = id === undefined ? idOf(reading.library, site, [...pages.values()]) : undefined;
  if (borrowed !== undefined) await add(reading.library.vault.notesWithLog(borrowed, site.path));
  return [...pages.values()];
}

function idOf({ vault }: Library, site: Origin['site'], pages: readonly Page[]): string | undefined {
  const home = pages.find(({ path }) => path === site.path);
  const name = nameOf(site);
  const isAlone = home?.blocks.filter(holdsSetup).length === 1 && !home.logs.parts.length;
  const continuing = pages.flatMap(({ path, logs }) =>
    logs.parts.filter(({ setupLink }) => setupLink !== undefined && vault.resolve(setupLink, path) === site.path),
  );
  const named = continuing.find(
    (part) => sameName(part.name.replace(/ \(\d+\)$/, ''), name) || sameName(part.name, name),
  );
  return (homePart(home, name) ?? named ?? (isAlone ? continuing[0] : undefined))?.id;
}

function refuseFaults(library: Library, page: Page, shownPath: string, concerns: (voyage: string) => boolean): void {
  const faults = page.logs.faults.filter(({ voyage }) => voyage === undefined || concerns(voyage));
  if (!faults.length) return;
  const path = page.path === shownPath ? undefined : page.path;
  throw new Trouble(
    faults.map(({ mistake }) => ({ ...mistake, path })),
    faults.flatMap(({ repairs }) =>
      repairs.map((repair) =>
        remedy(repair.label, () => write(library, page.path, ({ text }) => repair.apply(text)), repair.preview),
      ),
    ),
  );
}

const noteTrouble = (message: string, remedies?: readonly Remedy[]): Trouble =>
  new Trouble([{ place: 'note', message }], remedies);

/** A log whose name no block has any more is most likely this voyage's, under its old name. */
function refuseStrayLogs(library: Library, home: Page, name: string, startAnew: Remedy): void {
  const setups = home.blocks.filter(holdsSetup).map(nameOf);
  if (setups.filter((other) => sameName(other, name)).length > 1)
    throw noteTrouble(`Two voyage blocks in ${noteTitle(home.path)} go by "${name}". Give each a name of its own.`);
  if (homePart(home, name)) return;
  if (home.logs.parts.some((part) => sameName(part.name, name)))
    throw noteTrouble(
      `${noteTitle(home.path)} already holds days of another voyage called "${name}". Give this one another name.`,
    );
  const strays = home.logs.parts.filter(
    (part) =>
      part.setupLink === undefined && part.entries.length && !setups.some((other) => sameName(other, part.name)),
  );
  if (!strays.length) return;
  const keep = ({ name: former }: LogPart): Remedy =>
    remedy(`Keep the log of "${former}"`, () =>
      write(library, home.path, ({ text, logs }) => renameLog(text, logs, former, name)),
    );
  throw noteTrouble(
    `The note has a log for "${strays.map((part) => part.name).join('" and "')}", but none for "${name}". If you renamed the voyage, keep its log or put the old name back.`,
    [...strays.map(keep), startAnew],
  );
}

function copyRemedy(library: Library, { path, part }: Share): Remedy {
  if (part.setupLink === undefined)
    return remedy(
      `Make ${noteTitle(path)} a voyage of its own`,
      () => write(library, path, ({ text, logs }) => relabelLog(text, logs, part.name, 'id', randomToken())),
      `${noteTitle(path)} keeps its entries and gets a new id. Days played in session notes stay with the other note.`,
    );
  const dropAll = ({ text, logs }: Page): Written => {
    if (logs.parts.find(({ id }) => id === part.id)?.entries.length !== part.entries.length)
      throw new Error(`${noteTitle(path)} has changed. Look again.`);
    return writeChange(
      text,
      logs,
      part,
      { drop: part.entries.length, add: [] },
      { name: part.name, status: 'planned', day: 0, progress: 0 },
    );
  };
  const lines = part.entries.map(
    ({ n, day, kind, text, rolls }) => `${n}. Day ${day}, ${kind}: ${text ?? rolls ?? ''}`,
  );
  return remedy(`Take these days out of ${noteTitle(path)}`, () => write(library, path, dropAll), lines.join('\n'));
}

function refuseBreaks(library: Library, shares: readonly Share[]): void {
  const copied = (a: Share, b: Share, what: string): Trouble =>
    noteTrouble(
      `${noteTitle(a.path)} and ${noteTitle(b.path)} both hold ${what} of this voyage, so one may be a copy. Delete the copy, or choose below.`,
      [b, a].map((share) => copyRemedy(library, share)),
    );
  const [home, secondHome] = shares.filter(({ part }) => part.setupLink === undefined);
  if (home && secondHome) throw copied(home, secondHome, 'the beginning');
  let previous: Share | undefined;
  for (const share of shares) {
    const first = share.part.entries[0]?.n;
    if (first === undefined) continue;
    const expected = (previous?.part.entries.at(-1)?.n ?? 0) + 1;
    if (previous && first < expected) throw copied(previous, share, `entry ${first}`);
    if (first > expected) {
      const missing = first - expected > 1 ? `Entries ${expected} to ${first - 1} are` : `Entry ${expected} is`;
      const where = `${previous ? `after those in ${noteTitle(previous.path)} and ` : ''}before those in ${noteTitle(share.path)}`;
      throw noteTrouble(
        `${missing} missing from this voyage, ${where}. Restore the note that held them, or let it finish syncing.`,
      );
    }
    previous = share;
  }
}

/** The shares of a voyage's log in order, once it is certain that they make one whole. */
export function sharesOf(
  library: Library,
  { site }: Origin,
  pages: readonly Page[],
  shownPath: string,
  startAnew: Remedy,
): Share[] {
  const name = nameOf(site);
  const id = idOf(library, site, pages);
  for (const page of pages) {
    const isNear = page.path === site.path || page.path === shownPath;
    if (!isNear && (id === undefined || !page.text.includes(id))) continue;
    const isOurs = (voyage: string): boolean =>
      sameName(voyage, name) ||
      (page.path !== site.path &&
        id !== undefined &&
        page.text.includes(id) &&
        !page.logs.parts.some((part) => part.id === id));
    refuseFaults(library, page, shownPath, isOurs);
    if (page.path === site.path) refuseStrayLogs(library, page, name, startAnew);
  }
  const shares = pages
    .flatMap(({ path, logs }) => logs.parts.filter((part) => part.id === id).map((part) => ({ path, part })))
    .sort((a, b) => (a.part.entries[0]?.n ?? 0) - (b.part.entries[0]?.n ?? 0));
  refuseBreaks(library, shares);
  return shares;
}
