// Stage 1 of 4: reads everything that a voyage rests on. The later stages read nothing.
import { type Diagnostic, DiagnosticError, errorAt } from '../../note/diagnostic';
import { looseKey } from '../../text/keys';
import { hasDeparted } from '../../voyage/model/inheritance';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Setup } from '../../voyage/model/setup';
import { type BlockLocation, isSameBlock, locateIn } from '../notes/block-location';
import { blockEdit } from '../notes/note-edits';
import { setupNotePart, voyageNameOf } from '../notes/voyage-names';
import type { Dependencies } from './dependencies';
import { followAfter, followContinues, linkError } from './follow-links';
import { findLogNotes, type LogSources, partsOf } from './log-notes';

interface SetupSources {
  readonly setup: Setup;
  readonly rules: RuleSet;
  /** The top-level keys that the block itself gives, and `store:NAME` for each store that it fills. */
  readonly own: ReadonlySet<string>;
  readonly warnings: readonly Diagnostic[];
  /** The voyage that it comes `after`. */
  readonly after?: { readonly block: BlockLocation; readonly setup: Setup };
}

export interface VoyageSources extends LogSources, SetupSources {
  /** The notes of the voyage that it comes `after`, until its first step fixes what it inherits. */
  readonly preceding?: VoyageSources;
}

export function changedRulesError(block: BlockLocation, loggedRules: string): Diagnostic {
  const line = block.source.split('\n').findIndex((text) => /^\s*rules\s*:/i.test(text)) + 1;
  const message = `This voyage's log was played with the ${loggedRules} rules, and cannot go on with others. Put back "rules: ${loggedRules}", or start a new voyage in a block with another name.`;
  return locateIn(block, errorAt({ place: 'block', line: line || undefined }, message));
}

/** A diagnostic of the set-up's reader, which knows only the block's source, with its line and repairs in the note. */
const placeInNote = (block: BlockLocation, diagnostic: Diagnostic): Diagnostic => ({
  ...locateIn(block, diagnostic),
  repairs: diagnostic.repairs?.map((repair) =>
    'edits' in repair
      ? { ...repair, edits: repair.edits.map((edit) => blockEdit(block, (source) => edit.apply(source))) }
      : repair,
  ),
});

/** `later` are the voyages that come after this one, by which a circle is seen. */
async function findSetup(
  dependencies: Dependencies,
  block: BlockLocation,
  later: readonly BlockLocation[] = [],
): Promise<SetupSources> {
  if (later.some((one) => isSameBlock(one, block)))
    throw linkError({ from: block, key: 'after' }, 'These "after" links run in a circle. Take one out.');
  const earlier = block.identity.after && (await followAfter(dependencies, block));
  const after = earlier && { block: earlier, setup: (await findSetup(dependencies, earlier, [...later, block])).setup };
  const result = await dependencies.readSetup(block.path, block.source, after?.setup);
  if (!('mistakes' in result))
    return { ...result, after, warnings: result.warnings.map((warning) => placeInNote(block, warning)) };

  // Other rules bring a flood of mistakes about keys and roles, which would bury the one that matters.
  const part = setupNotePart(block.note, voyageNameOf(block));
  const [, typed] = /^\s*rules\s*:(.*)/im.exec(block.source) ?? [];
  const hasOtherRules = part?.entries.length && typed && !looseKey(typed).startsWith(looseKey(part.rules));
  throw new DiagnosticError(
    ...(hasOtherRules ? [changedRulesError(block, part.rules)] : []),
    ...result.mistakes.map((mistake) => placeInNote(block, mistake)),
  );
}

/** Throws a `DiagnosticError` for a broken link or set-up. See `findLogNotes` for `known`. */
export async function findVoyage(
  dependencies: Dependencies,
  block: BlockLocation,
  known: readonly string[] = [],
): Promise<VoyageSources> {
  const chain = await followContinues(dependencies, block);
  const setup = await findSetup(dependencies, chain.setupBlock);
  const logs = await findLogNotes(dependencies, { ...chain, path: block.path }, known);
  const sources = { ...setup, ...logs, warnings: [...logs.warnings, ...setup.warnings] };
  if (!setup.after || partsOf(sources).some(({ part }) => hasDeparted(part.entries))) return sources;
  return { ...sources, preceding: await findVoyage(dependencies, setup.after.block) };
}
