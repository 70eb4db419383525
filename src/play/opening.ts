import { randomToken } from '../dice/faces';
import { findUnknownReference, lineOfEntry, type LogHeader, type Summary, writeChange } from '../note/log';
import type { Diagnostic } from '../note/diagnostic';
import type { Entry, Outcome } from '../voyage/model/entry';
import type { RuleSet } from '../voyage/model/rule-set';
import type { Setup } from '../voyage/model/setup';
import { dayOf, progressOf } from '../voyage/model/state';
import { openVoyage, type Voyage } from '../voyage/model/voyage';
import { looseKey } from '../text/keys';
import type { Share } from './breaks';
import { carriedOver } from './carry-over';
import type { Library, Page } from './library';
import { freeName, homePart, nameOf } from './names';
import { type Origin, originOf, precedingSite } from './origin';
import { type Reading, Trouble } from './reading';
import { pagesOfVoyage, sharesOf } from './shares';
import { placed, sameSite, type Site } from './sites';
import { remedy, unsailed, write } from './writing';

/** The id and seed that a voyage will have once it has a log. */
export interface Identity {
  readonly id: string;
  readonly seed: string;
}

export const newIdentity = (): Identity => ({ id: randomToken(), seed: randomToken() });

/** Everything that has to be read to open a voyage. What follows from it needs no waiting, so a write can redo that. */
export interface Gathered {
  /** The note that the voyage is opened from. */
  readonly path: string;
  /** False in a Canvas card. */
  readonly hasNote: boolean;
  readonly origin: Origin;
  readonly setup: Setup;
  readonly rules: RuleSet;
  /** The set-up that it comes `after`. */
  readonly after?: Setup;
  readonly carried?: Outcome;
  readonly pages: readonly Page[];
}

export interface Opened {
  readonly voyage: Voyage;
  /** In order. */
  readonly shares: readonly Share[];
  /** Of the share in this note, or of the one it will have. */
  readonly header: LogHeader;
}

function rulesChanged({ source }: Site, logged: string): Diagnostic {
  const line = source.split('\n').findIndex((text) => /^\s*rules\s*:/i.test(text)) + 1;
  const message = `This voyage's log was played with the ${logged} rules, and cannot go on with others. Put back "rules: ${logged}", or start a new voyage in a block with another name.`;
  return { severity: 'error', place: 'block', line: line || undefined, message };
}

async function setupOf(
  reading: Reading,
  site: Site,
  later: readonly Site[],
): Promise<Pick<Gathered, 'setup' | 'rules' | 'after'> & { own: ReadonlySet<string>; preceding?: Site }> {
  const reference = site.heading.after;
  if (later.some((one) => sameSite(one, site))) {
    const message = 'These "after" links run in a circle. Take one out.';
    throw new Trouble([placed(site, { severity: 'error', place: 'block', line: reference?.line, message })]);
  }
  const preceding = reference && (await originOf(reading, await precedingSite(reading, site, reference))).site;
  const after = preceding && (await setupOf(reading, preceding, [...later, site])).setup;
  const parsed = await reading.setup(site.path, site.source, after);
  if (!('mistakes' in parsed)) return { ...parsed, after, preceding };
  // Other rules bring a flood of mistakes about keys and roles, which would bury the one that matters.
  const part = homePart(await reading.page(site.path), nameOf(site));
  const [, typed] = /^\s*rules\s*:(.*)/im.exec(site.source) ?? [];
  const switched = part?.entries.length && typed && !looseKey(typed).startsWith(looseKey(part.rules));
  throw new Trouble(
    [...(switched ? [rulesChanged(site, part.rules)] : []), ...parsed.mistakes].map((one) => placed(site, one)),
  );
}

/** `known` are the notes that held shares last time, in case the app's index has lost sight of one. */
export async function gather(reading: Reading, start: Site, known: readonly string[] = []): Promise<Gathered> {
  const origin = await originOf(reading, start);
  const { own, preceding, ...parsed } = await setupOf(reading, origin.site, []);
  const pages = await pagesOfVoyage(reading, origin, known);
  const gathered = { path: start.path, hasNote: Boolean(await reading.page(start.path)), origin, ...parsed, pages };
  if (!preceding || sharesFor(reading.library, gathered).some(({ part }) => part.entries.length)) return gathered;
  const last = open(reading.library, await gather(reading, preceding), newIdentity).voyage.state;
  return { ...gathered, carried: carriedOver(last, parsed.setup, own) };
}

export const summaryOf = (name: string, { state }: Voyage): Summary => ({
  name,
  status: state.status,
  day: dayOf(state.elapsed),
  progress: state.status === 'arrived' ? 100 : Math.min(99, Math.round(progressOf(state) * 100)),
});

function refuseStray(entries: readonly Entry[], shares: readonly Share[], { pages, path }: Gathered): void {
  const stray = findUnknownReference(entries);
  const share = stray && shares.find(({ part }) => part.entries.some(({ n }) => n === stray.n));
  const page = pages.find((one) => one.path === share?.path);
  if (!stray || !share || !page) return;
  const line = lineOfEntry(page.logs, share.part.name, stray.n);
  throw new Trouble([
    {
      severity: 'error',
      place: 'note',
      path: page.path === path ? undefined : page.path,
      line,
      message: stray.message,
    },
  ]);
}

const newHeader = ({ origin, rules, setup }: Gathered, { id, seed }: Identity): LogHeader => ({
  name: nameOf(origin.site),
  id,
  rules: rules.id,
  seed: setup.seed ?? seed,
});

function sharesFor(library: Library, gathered: Gathered): Share[] {
  const { origin, pages, path } = gathered;
  const startAnew = remedy('Start a new log', () => {
    const header = newHeader(gathered, newIdentity());
    return write(library, origin.site.path, ({ text, logs }) =>
      writeChange(text, logs, header, { drop: 0, add: [] }, unsailed(header.name)),
    );
  });
  return sharesOf(library, origin, pages, path, startAnew);
}

export function open(library: Library, gathered: Gathered, identity: () => Identity, earlier?: Voyage): Opened {
  const { path, origin, setup, rules, carried, pages } = gathered;
  const { site } = origin;
  const name = nameOf(site);
  const shares = sharesFor(library, gathered);
  const played = shares.find(({ part }) => part.entries.length && part.rules !== rules.id);
  if (played) throw new Trouble([placed(site, rulesChanged(site, played.part.rules))]);

  const { id, seed } =
    (shares.find(({ part }) => part.entries.length) ?? shares[0])?.part ?? newHeader(gathered, identity());
  const entries = shares.length === 1 ? (shares[0]?.part.entries ?? []) : shares.flatMap(({ part }) => part.entries);
  // A log that lies in one note was checked as it was read.
  if (shares.length > 1) refuseStray(entries, shares, gathered);
  const voyage = openVoyage({ setup, rules, seed, entries, carried }, earlier);

  const here = shares.findLast((share) => share.path === path)?.part;
  const page = pages.find((one) => one.path === path);
  const isHome = path === site.path;
  const header: LogHeader = {
    name: here?.name ?? (isHome || !page ? name : freeName(page, name)),
    id,
    rules: rules.id,
    seed,
    setupLink: isHome ? undefined : library.vault.linkTo(site.path, path),
  };
  return { voyage, shares, header };
}
