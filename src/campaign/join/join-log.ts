// Stage 2 of 4: makes one log of the parts in a voyage's notes, or says why not. It reads and writes nothing.
import { randomToken } from '../../dice/faces';
import type { Diagnostic } from '../../note/diagnostic';
import type { LogHeader } from '../../note/log';
import type { Entry } from '../../voyage/model/entry';
import { changedRulesError, type VoyageSources } from '../find/find-voyage';
import { noteAt, partsOf } from '../find/log-notes';
import type { LogPartInNote } from '../notes/note-snapshot';
import { voyageNameOf } from '../notes/voyage-names';
import { checkBeginning } from './check-beginning';
import { checkFrontmatter } from './check-frontmatter';
import { checkDays, checkFollows, checkReferences } from './check-consistency';
import { checkLastNote, checkSavedEntries } from './check-missing-days';
import { checkNames } from './check-names';
import { checkSequence } from './check-sequence';
import type { LogParts } from './log-rows';

export interface JoinedLog {
  /** In the order played. */
  readonly parts: readonly LogPartInNote[];
  readonly entries: readonly Entry[];
  /** Evidence that days have gone. What is left can be read, but not played on. */
  readonly loss?: Diagnostic;
}

export type IdAndSeed = Pick<LogHeader, 'id' | 'seed'>;

export const newIdAndSeed = (): IdAndSeed => ({ id: randomToken(), seed: randomToken() });

export const newHeader = ({ setupBlock, rules, setup }: VoyageSources, { id, seed }: IdAndSeed): LogHeader => ({
  name: voyageNameOf(setupBlock),
  id,
  rules: rules.id,
  seed: setup.seed ?? seed,
});

function checkRules({ sources: { setupBlock, rules }, parts }: LogParts): Diagnostic[] {
  const other = parts.find(({ part }) => part.entries.length && part.rules !== rules.id);
  return other ? [changedRulesError(setupBlock, other.part.rules)] : [];
}

/** Each check counts on those before it, so only the first that fails is heard. */
function runChecks(log: LogParts, checks: readonly ((log: LogParts) => Diagnostic[])[]): Diagnostic[] {
  for (const check of checks) {
    const errors = check(log);
    if (errors.length) return errors;
  }
  return [];
}

export function joinLog(sources: VoyageSources): JoinedLog | Diagnostic[] {
  const log = { sources, parts: partsOf(sources) };
  const setupNote = noteAt(sources, sources.setupBlock.path);
  const noteErrors = runChecks(log, [
    ...sources.notes.map((note) => () => checkFrontmatter(sources, note)),
    () => (setupNote ? checkNames(sources, setupNote, () => newHeader(sources, newIdAndSeed())) : []),
    checkRules,
    checkBeginning,
  ]);
  if (noteErrors.length) return noteErrors;
  const unsaved = checkSavedEntries(log);
  const [error] = runChecks(log, [checkSequence, checkFollows, checkReferences, checkDays]);
  // Putting lost entries back is the best repair for whatever their loss has broken.
  const putBack = unsaved.flatMap(({ repairs = [] }) => repairs.slice(0, 1));
  if (error) return [{ ...error, repairs: [...putBack, ...(error.repairs ?? [])] }];
  const entries = log.parts.flatMap(({ part }) => part.entries);
  return { parts: log.parts, entries, loss: unsaved[0] ?? checkLastNote(log)[0] };
}
