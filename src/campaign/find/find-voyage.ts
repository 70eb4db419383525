// Stage 1 of 4: reads everything that a voyage rests on. The later stages read nothing.
import { type Diagnostic, DiagnosticError, errorAt } from '../../note/diagnostic';
import { ownRules } from '../../rules';
import { looseKey } from '../../text/keys';
import { changesCourse } from '../../voyage/model/course';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Setup } from '../../voyage/model/setup';
import { type BlockLocation, isSameBlock, locateIn } from '../notes/block-location';
import { blockEdit } from '../notes/note-edits';
import { identityOf } from '../notes/note-snapshot';
import { setupNotePart, voyageNameOf } from '../notes/voyage-names';
import type { Dependencies } from './dependencies';
import { followAfter, followContinues, type LinkChain, linkError } from './follow-links';
import { LinkResolver } from './link-resolver';
import { findLogNotes, type LogSources, partsOf } from './log-notes';

export interface VoyageSources extends LogSources {
  readonly setup: Setup;
  readonly rules: RuleSet;
  /** The top-level keys that the block itself gives, and `store:NAME` for each store that it fills. */
  readonly own: ReadonlySet<string>;
  /** Where each link of the set-up leads, for the log's header. */
  readonly linkTargets: ReadonlyMap<string, string>;
  /** The voyage that it comes `after`. */
  readonly preceding?: VoyageSources;
}

export function changedRulesError(block: BlockLocation, loggedRules: string): Diagnostic {
  const line = block.source.split('\n').findIndex((text) => /^\s*rules\s*:/i.test(text)) + 1;
  const [played, fix] =
    loggedRules === ownRules.id
      ? ['a rule note', 'the link to it under "rules"']
      : [`the ${loggedRules} rules`, `"rules: ${loggedRules}"`];
  const message = `This voyage's log was played with ${played}, and cannot go on with others. Put back ${fix}, or start a new voyage in a block with another name.`;
  return locateIn(block, errorAt({ place: 'block', line: line || undefined }, message));
}

/** A diagnostic of the set-up's reader, which knows only the block's source, with its line and repairs in the note. */
const placeInNote = (block: BlockLocation, diagnostic: Diagnostic): Diagnostic => ({
  ...locateIn(block, diagnostic),
  repairs: diagnostic.repairs?.map((repair) => ({
    ...repair,
    edits: repair.edits.map((edit) => blockEdit(block, (source) => edit.apply(source))),
  })),
});

function setupError(block: BlockLocation, mistakes: readonly Diagnostic[]): DiagnosticError {
  // Other rules bring a flood of mistakes about keys and roles, which would bury the one that matters.
  const part = setupNotePart(block.note, voyageNameOf(block));
  const [, typed] = /^\s*rules\s*:(.*)/im.exec(block.source) ?? [];
  const named = typed?.includes('[') ? ownRules.id : typed;
  const hasOtherRules = part?.entries.length && named && !looseKey(named).startsWith(looseKey(part.rules));
  return new DiagnosticError(
    ...(hasOtherRules ? [changedRulesError(block, part.rules)] : []),
    ...mistakes.map((mistake) => placeInNote(block, mistake)),
  );
}

/** The names that links give to people, places and the ship. Mending a link must not change them. */
const namesIn = ({ ship, crew, from, to, route }: Setup): Set<string> =>
  new Set([
    ...[ship, ...crew].flatMap(({ name }) => name ?? []),
    ...[from, to, ...route.flatMap((leg) => [leg.to, ...leg.nearby])].flatMap((place) => place?.text ?? []),
  ]);

/** The set-up with the destination that a change of course gave it, which is where the next voyage begins. */
function setupAsSteered(sources: VoyageSources): Setup {
  const { setup } = sources;
  const entries = partsOf(sources).flatMap(({ part }) => part.entries);
  const text = entries.findLast(({ outcome }) => changesCourse(outcome))?.outcome.boundFor;
  if (text === undefined) return setup;
  const places = [setup.to, setup.from, ...setup.route.map(({ to }) => to), ...setup.places];
  return { ...setup, to: { text, link: places.find((place) => place?.text === text)?.link } };
}

/** Throws a `DiagnosticError` for a broken link or set-up. `later` are the voyages that come after this one. */
export const findVoyage = async (
  dependencies: Dependencies,
  start: BlockLocation,
  later: readonly BlockLocation[] = [],
): Promise<VoyageSources> =>
  findSources(dependencies, { ...(await followContinues(dependencies, start)), path: start.path }, later);

/** The rest of `findVoyage`, once the set-up block is known. `source` is read in place of that block's own. */
export async function findSources(
  dependencies: Dependencies,
  chain: LinkChain & Pick<LogSources, 'path'>,
  later: readonly BlockLocation[] = [],
  source = chain.setupBlock.source,
): Promise<VoyageSources> {
  const block = chain.setupBlock;
  if (later.some((one) => isSameBlock(one, block)))
    throw linkError({ from: block, key: 'after' }, 'These "after" links run in a circle. Take one out.');
  const logs = await findLogNotes(dependencies, chain);
  const lastPlayed = partsOf(logs).findLast(({ part }) => part.entries.length);
  const resolver = new LinkResolver(dependencies.cache, block, lastPlayed);

  const identity = identityOf(source);
  const afterBlock = identity.after && (await followAfter(dependencies, { ...block, identity }, resolver.resolve));
  const preceding = afterBlock && (await findVoyage(dependencies, afterBlock, [...later, block]));
  const result = await dependencies.readSetup(
    { ...block, source },
    preceding && setupAsSteered(preceding),
    resolver.resolve,
  );
  if ('mistakes' in result) throw setupError({ ...block, source }, result.mistakes);
  const { links, warnings } = resolver.finish(namesIn(result.setup));
  return {
    ...logs,
    ...result,
    preceding,
    linkTargets: links,
    warnings: [...chain.warnings, ...warnings, ...result.warnings.map((warning) => placeInNote(block, warning))],
  };
}
