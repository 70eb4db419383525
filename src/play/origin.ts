import { checkContinuing, type VoyageLink, setKey } from '../note/block';
import type { LogPart } from '../note/log';
import { formatList } from '../text/format';
import { takingOut } from './breaks';
import { isContinuing, nameAmong, nameOf, noteName, sameName } from './names';
import { type Reading, Trouble } from './reading';
import {
  continuingIn,
  everySetup,
  linkable,
  linkToSite,
  namesOf,
  placed,
  sameSite,
  setupOfPart,
  type Site,
  sitesIn,
} from './sites';
import type { Advisory, Remedy } from './tracker';
import { editBlock, remedy } from './writing';

/** The block that sets a voyage up, and how it was reached. */
export interface Origin {
  readonly site: Site;
  /** The notes passed on the way, any of which may hold days. */
  readonly via: readonly string[];
  /** Days in those notes that lead to no set-up any more, and so may be this voyage's. */
  readonly loose: readonly LogPart[];
  readonly advisories: readonly Advisory[];
}

type LinkKey = 'continues' | 'after';

/** Why a link leads to no block, and the blocks it may mean if the note has several. */
interface Astray {
  readonly cause: string;
  readonly offers?: readonly Remedy[];
}

const MOST_OFFERS = 6;

function mending(reading: Reading, from: Site, key: LinkKey, to: Site, label?: string): Remedy {
  return remedy(label ?? `Link to ${nameOf(to)} in ${noteName(to.path)}`, async () => {
    const link = await linkToSite(reading, to, from.path);
    await editBlock(reading.library, from.path, from.source, (source) => setKey(source, [key], link));
  });
}

const wantedBy = ({ heading }: Site, key: LinkKey): string | undefined =>
  heading[key]?.voyage ?? (key === 'continues' ? heading.name : undefined);

const isCalled = (name: string, wanted: string | undefined): boolean =>
  wanted !== undefined && sameName(linkable(name), linkable(wanted));

const linkTrouble = (from: Site, key: LinkKey, message: string, remedies: readonly Remedy[]): Trouble =>
  new Trouble([placed(from, { severity: 'error', place: 'block', line: from.heading[key]?.line, message })], remedies);

async function brokenLink(reading: Reading, from: Site, key: LinkKey, { cause, offers }: Astray): Promise<Trouble> {
  if (offers) return linkTrouble(from, key, cause, offers);
  const sites = (await everySetup(reading)).filter((site) => !sameSite(site, from));
  const named = sites.filter((site) => isCalled(nameOf(site), wantedBy(from, key)));
  return linkTrouble(
    from,
    key,
    `${cause} Link to the note that sets the voyage up, or restore that note.`,
    (named.length ? named : sites).slice(-MOST_OFFERS).map((site) => mending(reading, from, key, site)),
  );
}

async function linkedSite(reading: Reading, from: Site, key: LinkKey, { link }: VoyageLink): Promise<Site | Astray> {
  const path = link ? reading.resolve(link, from.path) : from.path;
  const page = path === undefined ? undefined : await reading.page(path);
  if (!page) return { cause: `There is no note called "${link}". It may have been renamed or deleted.` };
  const sites = sitesIn(page).filter((site) => !sameSite(site, from));
  const [first, other] = sites;
  if (!first) return { cause: `${noteName(page.path)} has no other voyage block.` };
  if (!other) return first;
  const called = (site: Site): string => namesOf(site, page)[0] ?? '';
  const wanted = wantedBy(from, key);
  return (
    sites.find((site) => isCalled(called(site), wanted)) ??
    sites.find((site) => namesOf(site, page).some((name) => isCalled(name, wanted))) ?? {
      cause: `${noteName(page.path)} has the voyages ${formatList(sites.map((site) => `"${called(site)}"`))}. Say which, like [[${link}#${linkable(called(first))}]].`,
      offers: sites.map((site) => mending(reading, from, key, site, `Link to ${called(site)}`)),
    }
  );
}

/** The parts in its note that a continuing block may have written. None, if the note's other blocks could own them. */
async function partsOf(reading: Reading, from: Site): Promise<readonly LogPart[]> {
  const page = await reading.page(from.path);
  const parts = page?.logs.parts.filter((part) => isContinuing(part) && part.entries.length) ?? [];
  const wanted = wantedBy(from, 'continues');
  const named = parts.filter((part) => wanted !== undefined && nameAmong([wanted], part));
  if (named.length) return named;
  return page && parts.length >= continuingIn(page).length ? parts : [];
}

/** A link can come to lead to another voyage, such as a new note with an old title. The days in the note say so. */
async function looseParts(reading: Reading, from: Site, linked: Site): Promise<readonly LogPart[]> {
  const loose: LogPart[] = [];
  const offers: Remedy[] = [];
  for (const part of await partsOf(reading, from)) {
    const site = await setupOfPart(reading, part, from.path);
    if (!site) loose.push(part);
    else if (sameSite(site, linked)) return [];
    else offers.push(mending(reading, from, 'continues', site), takingOut(reading.library, { path: from.path, part }));
  }
  if (loose.length || !offers.length) return loose;
  const message = `The link leads to ${nameOf(linked)} in ${noteName(linked.path)}, but ${noteName(from.path)} holds days of another voyage. Choose below, or give each voyage a block.`;
  throw linkTrouble(from, 'continues', message, offers);
}

/** Follows `continues` links back to the block with the set-up. */
export async function originOf(reading: Reading, start: Site): Promise<Origin> {
  const passed: Site[] = [];
  const advisories: Advisory[] = [];
  let site = start;
  for (let reference = site.heading.continues; reference; reference = site.heading.continues) {
    const from = site;
    const mistakes = checkContinuing(from.source);
    if (passed.some((one) => sameSite(one, from))) {
      const message = 'These "continues" links run in a circle. Point one at the note that sets the voyage up.';
      mistakes.push({ severity: 'error', place: 'block', line: reference.line, message });
    }
    if (mistakes.length) throw new Trouble(mistakes.map((mistake) => placed(from, mistake)));
    passed.push(from);

    const linked = await linkedSite(reading, from, 'continues', reference);
    if ('cause' in linked) {
      const [part, other] = await partsOf(reading, from);
      const known = part && !other && (await setupOfPart(reading, part, from.path));
      if (!known) throw await brokenLink(reading, from, 'continues', linked);
      if (from === start)
        advisories.push({
          text: `The link to "${reference.link}" no longer leads to this voyage, which is set up in ${noteName(known.path)}.`,
          remedies: [mending(reading, from, 'continues', known, 'Mend the link')],
        });
      site = known;
    } else site = linked;
  }
  const loose: LogPart[] = [];
  for (const from of passed) loose.push(...(await looseParts(reading, from, site)));
  return { site, via: passed.map(({ path }) => path), loose, advisories };
}

/** The block that a set-up's `after` leads to. */
export async function precedingSite(reading: Reading, from: Site, reference: VoyageLink): Promise<Site> {
  const linked = await linkedSite(reading, from, 'after', reference);
  if ('cause' in linked) throw await brokenLink(reading, from, 'after', linked);
  return linked;
}
