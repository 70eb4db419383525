import { checkContinuing, type Reference, setKey } from '../note/block';
import type { Mistake } from '../note/mistake';
import { listed } from '../voyage/words';
import type { HeadedBlock, Page } from './library';
import { holdsSetup, homePart, nameOf, noteTitle, sameName } from './names';
import { type Reading, Trouble } from './reading';
import type { Advisory, Remedy } from './tracker';
import { editBlock, remedy } from './writing';

/** A block in a note. `line` is unknown for the block being shown, whose source comes from the app. */
export type Site = Pick<HeadedBlock, 'source' | 'heading'> & { readonly path: string; readonly line?: number };

/** The block that sets a voyage up, and how it was reached. */
export interface Origin {
  readonly site: Site;
  /** The notes passed on the way, any of which may hold days. */
  readonly via: readonly string[];
  readonly advisories: readonly Advisory[];
}

type LinkKey = 'continues' | 'after';

/** A mistake in a block, placed in its own note when that is not the one on show. */
export const placed = ({ path, line }: Site, mistake: Mistake): Mistake =>
  line === undefined || mistake.place !== 'block' || mistake.path
    ? mistake
    : { ...mistake, place: 'note', path, line: line + (mistake.line ?? 1) - 1 };

const sitesIn = ({ path, blocks }: Page): Site[] =>
  blocks.filter(({ heading }) => !heading.empty).map((block) => ({ ...block, path }));

/** Every block in the vault that sets a voyage up. It reads each note that has code in it, so it is no part of play. */
export async function everySetup({ library }: Reading): Promise<Site[]> {
  const sites: Site[] = [];
  for (const path of library.vault.notesWithCode()) {
    const text = await library.vault.read(path);
    if (text === undefined || !/(```|~~~) *voyage/i.test(text)) continue;
    sites.push(
      ...library
        .pageOf(path, text)
        .blocks.filter(holdsSetup)
        .map((block) => ({ ...block, path })),
    );
  }
  return sites;
}

/** The link that a block in `from` needs to reach a voyage's block. */
export async function linkToSite(reading: Reading, site: Site, from: string): Promise<string> {
  const page = await reading.page(site.path);
  const link = reading.library.vault.linkTo(site.path, from);
  return page && sitesIn(page).length > 1 && site.heading.name ? `[[${link}#${site.heading.name}]]` : `[[${link}]]`;
}

function mending(reading: Reading, from: Site, key: LinkKey, to: Site, label: string): Remedy {
  return remedy(label, async () => {
    const link = await linkToSite(reading, to, from.path);
    await editBlock(reading.library, from.path, from.source, (source) => setKey(source, [key], link));
  });
}

/** The set-up that a note's own log leads to, by the link that Obsidian keeps up or else by its id. */
async function setupOfLog(reading: Reading, from: Site): Promise<Site | undefined> {
  const parts = (await reading.page(from.path))?.logs.parts.filter((part) => part.setupLink !== undefined) ?? [];
  const { name } = from.heading;
  const [part, other] = parts.length > 1 && name ? parts.filter((one) => sameName(one.name, name)) : parts;
  if (!part || other) return undefined;
  const linked = reading.resolve(part.setupLink ?? '', from.path);
  for (const path of linked ? [linked] : reading.library.vault.notesWithLog(part.id, '')) {
    const page = await reading.page(path);
    const site = page?.blocks.filter(holdsSetup).find((block) => {
      const home = homePart(page, nameOf(block));
      return home ? home.id === part.id : path === linked && sameName(nameOf(block), part.name);
    });
    if (site) return { ...site, path };
  }
  return undefined;
}

const MOST_OFFERS = 6;

async function brokenLink(
  reading: Reading,
  from: Site,
  key: LinkKey,
  reference: Reference,
  cause: string,
): Promise<Trouble> {
  const wanted = reference.voyage ?? (key === 'continues' ? from.heading.name : undefined);
  const sites = (await everySetup(reading)).filter((site) => site.path !== from.path || site.source !== from.source);
  const named = sites.filter((site) => wanted !== undefined && sameName(nameOf(site), wanted));
  const offers = (named.length ? named : sites).slice(-MOST_OFFERS);
  const message = `${cause} Link to the note that sets the voyage up, or restore that note.`;
  return new Trouble(
    [placed(from, { place: 'block', line: reference.line, message })],
    offers.map((site) => mending(reading, from, key, site, `Link to ${nameOf(site)} in ${noteTitle(site.path)}`)),
  );
}

/** The block that a link leads to, or the reason that it leads to none. */
async function linkedSite(
  reading: Reading,
  from: Site,
  key: LinkKey,
  { link, voyage, line }: Reference,
): Promise<Site | string> {
  const path = link ? reading.resolve(link, from.path) : from.path;
  const page = path === undefined ? undefined : await reading.page(path);
  if (!page) return `There is no note called "${link}". It may have been renamed or deleted.`;
  const sites = sitesIn(page).filter((site) => site.path !== from.path || site.source !== from.source);
  const wanted = voyage ?? (key === 'continues' ? from.heading.name : undefined);
  const [site, other] = sites;
  const named = sites.find((one) => wanted !== undefined && sameName(nameOf(one), wanted));
  if (named) return named;
  if (!site) return `${noteTitle(page.path)} has no other voyage block.`;
  if (!other) return site;
  const names = listed(sites.map((one) => `"${nameOf(one)}"`));
  const message = `${noteTitle(page.path)} has the voyages ${names}. Say which, like [[${link}#${nameOf(site)}]].`;
  throw new Trouble(
    [placed(from, { place: 'block', line, message })],
    sites.map((one) => mending(reading, from, key, one, `Link to ${nameOf(one)}`)),
  );
}

/** Follows `continues` links back to the block with the set-up. */
export async function originOf(reading: Reading, start: Site): Promise<Origin> {
  const passed: Site[] = [];
  const advisories: Advisory[] = [];
  let site = start;
  for (let reference = site.heading.continues; reference; reference = site.heading.continues) {
    const from = site;
    const mistakes = checkContinuing(from.source);
    if (passed.some(({ path, source }) => path === from.path && source === from.source)) {
      const message = 'These "continues" links run in a circle. Point one at the note that sets the voyage up.';
      mistakes.push({ place: 'block', line: reference.line, message });
    }
    if (mistakes.length) throw new Trouble(mistakes.map((mistake) => placed(from, mistake)));
    passed.push(from);

    const linked = await linkedSite(reading, from, 'continues', reference);
    const next = typeof linked === 'string' ? await setupOfLog(reading, from) : linked;
    if (!next) throw await brokenLink(reading, from, 'continues', reference, typeof linked === 'string' ? linked : '');
    if (next !== linked && from === start)
      advisories.push({
        text: `The link to "${reference.link}" no longer leads to this voyage, which is set up in ${noteTitle(next.path)}.`,
        remedies: [mending(reading, from, 'continues', next, 'Mend the link')],
      });
    site = next;
  }
  return { site, via: passed.map(({ path }) => path), advisories };
}

/** The voyage that a set-up comes `after`. */
export async function precedingSite(reading: Reading, from: Site, reference: Reference): Promise<Site> {
  const linked = await linkedSite(reading, from, 'after', reference);
  if (typeof linked === 'string') throw await brokenLink(reading, from, 'after', reference, linked);
  return linked;
}
