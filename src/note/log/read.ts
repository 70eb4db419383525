import { abridge, type SkippedEntries, findSkippable, toFullOffset } from './abridge';
import { checkConflicts } from './conflicts';
import { checkDuplicateKeys, findDuplicateKey, offerToJoinLogs } from './duplicate-keys';
import { splitFrontmatter, noteLineAt } from '../markdown/frontmatter';
import { looksLikePart } from './header';
import { invalidYamlError, offerLineRepair } from './invalid-yaml';
import { checkPlacement } from './misplaced-frontmatter';
import { createRepair } from './repair';
import { removeItems, replaceSpan } from '../yaml/splice';
import { formatList } from '../../text/format';
import { LOG_KEY, type LogPart, type NoteLogs, SUMMARY_KEYS } from './logs';
import { isSameList, layoutOf, MAX_PART_ERRORS, type ParseContext, readPart, type ParsedPart } from './read-part';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { findPair, isEmpty, mapNode, spanOf, textOf, type YamlCollection, type YamlItem } from '../yaml/tree';
import { createLocator, type ParsedYaml, parseYaml } from '../yaml/parse';

const OWN_KEYS = [...Object.values(SUMMARY_KEYS), LOG_KEY];
/** Past this many, the note as a whole is given up on. */
const MAX_FAULTS = 10 * MAX_PART_ERRORS;
const MAX_DEPTH = 100;
const FRONTMATTER_START = { place: 'note', line: 2 } as const;
const NO_PROPERTIES = mapNode([], FRONTMATTER_START);

function parseFrontmatter(yaml: string, skipped: readonly SkippedEntries[]): ParsedYaml | Diagnostic {
  const source = abridge(yaml, skipped);
  const conflict = checkConflicts(source);
  if (conflict) return conflict;
  const locate = createLocator(yaml, FRONTMATTER_START);
  // YAML counts this as a line break, the library does so only in places, and an editor turns it into one.
  const strayReturn = source.search(/\r(?!\n)/);
  if (strayReturn >= 0) return invalidYamlError(locate(strayReturn), 'This line holds a stray carriage return');
  const parsed = parseYaml(source, { locate, toOffset: (at) => toFullOffset(at, skipped), maxDepth: MAX_DEPTH });
  const [error] = parsed.errors;
  if (!error) return parsed;
  const errorOffsetIn = (text: string): number | undefined =>
    parseYaml(text, { locate, maxDepth: MAX_DEPTH }).errors[0]?.offset;
  const repairs = skipped.length || error.code === 'TOO_BIG' ? [] : offerLineRepair(yaml, error.offset, errorOffsetIn);
  return invalidYamlError(locate(error.offset), error.message, repairs);
}

function checkDuplicateProperties(yaml: string, root: YamlCollection): Diagnostic | undefined {
  const own = root.items.filter((item) => OWN_KEYS.includes(item.key));
  const error = checkDuplicateKeys(yaml, root, own);
  if (error) {
    const logs = own.filter((item) => item.key === LOG_KEY);
    return { ...error, repairs: [...offerToJoinLogs(yaml, root, own, logs), ...(error.repairs ?? [])] };
  }
  const doubled = checkDuplicateKeys(
    yaml,
    root,
    root.items.filter(({ keyNode }) => keyNode?.kind === 'scalar' && typeof keyNode.value === 'string'),
  );
  if (doubled) return doubled;
  const users = findDuplicateKey(root.items.filter((item) => !own.includes(item)));
  return users && invalidYamlError(users.at, `"${users.key}" is there twice`);
}

const renameRepair = (yaml: string, items: readonly YamlItem[]): Repair =>
  createRepair(
    yaml,
    `Rename to ${formatList(items.map(({ key }) => `my-${key}`))}`,
    items.map(({ key, keyNode, start }) => replaceSpan(keyNode ?? { start, end: start }, `my-${key}`)),
  );

/** Summary properties in a note with no log are the user's own, or all that is left of a log. A save would overwrite them. */
function checkSummaryWithoutLog(
  yaml: string,
  root: YamlCollection,
  summaries: readonly YamlItem[],
): Diagnostic | undefined {
  const filled = summaries.filter(({ value }) => !isEmpty(value));
  if (!filled[0]) return undefined;
  const message = `This note has ${formatList(filled.map(({ key }) => key))} but no ${LOG_KEY}, and playing would overwrite that. If it is your own, give it another name. If a log was here, restore it from an earlier version of the note.`;
  const removal = createRepair(yaml, filled[1] ? 'Remove them' : 'Remove it', removeItems(yaml, root, filled));
  return errorAt(filled[0].at, message, [renameRepair(yaml, filled), removal]);
}

function readParts(
  log: YamlCollection,
  context: ParseContext,
): { readable: ParsedPart[]; faults: Diagnostic[] } | Diagnostic {
  const itemsByName = new Map<string, [YamlItem, ...YamlItem[]]>();
  for (const item of log.items) {
    if (!itemsByName.get(item.key)?.push(item)) itemsByName.set(item.key, [item]);
  }
  const readable: ParsedPart[] = [];
  const faults: Diagnostic[] = [];
  for (const [name, items] of itemsByName) {
    const duplicate = checkDuplicateKeys(context.yaml, log, items);
    const read = duplicate ? [duplicate] : readPart(items[0], context);
    if (!Array.isArray(read)) readable.push(read);
    else if (read[0] && faults.length > MAX_FAULTS) return read[0];
    else faults.push(...read.slice(0, MAX_PART_ERRORS).map((error) => ({ repairs: [], ...error, voyage: name })));
  }
  return { readable, faults };
}

/** Nothing if the skipped entries turn out not to lie where they were thought to. */
function readAbridged(
  yaml: string,
  skipped: readonly SkippedEntries[],
  earlier: readonly LogPart[],
): NoteLogs | Diagnostic | undefined {
  const parsed = parseFrontmatter(yaml, skipped);
  if ('message' in parsed) return parsed;
  const root = parsed.root.start === parsed.root.end ? NO_PROPERTIES : parsed.root;
  if (root.kind !== 'map') {
    const message = `The text between the two "---" lines at the top of the note is frontmatter to Obsidian, but it is not a set of properties. If those lines are dividers, put an empty line above the first.`;
    return errorAt(root.at, message);
  }
  const duplicate = checkDuplicateProperties(yaml, root);
  if (duplicate) return duplicate;

  const pair = findPair(root, LOG_KEY);
  const log = !pair || isEmpty(pair.value) ? NO_PROPERTIES : pair.value;
  if (log.kind !== 'map' || (log.items.length && !log.items.some(looksLikePart))) {
    const message = `This note's ${LOG_KEY} property holds something other than a voyage's log. Give it another name, and Voyage will start its own.`;
    return errorAt((pair ?? log).at, message, pair && [renameRepair(yaml, [pair])]);
  }
  const summaries = root.items.filter((item) => item !== pair && OWN_KEYS.includes(item.key));
  const taken = log.items.length ? undefined : checkSummaryWithoutLog(yaml, root, summaries);
  if (taken) return taken;
  const read = readParts(log, { yaml, anchorOffsets: parsed.anchorOffsets, skipped, earlier });
  if ('message' in read) return read;
  const { readable, faults } = read;
  if (readable.filter(({ skip }) => skip).length < skipped.length) return undefined;

  const parts = readable.map(({ part }) => part);
  const [name, day] = [SUMMARY_KEYS.name, SUMMARY_KEYS.day].map((key) => textOf(findPair(root, key)?.value));
  return {
    parts: isSameList(parts, earlier) ? earlier : parts,
    faults,
    summary: name === undefined ? undefined : { name, day: Number(day) || 0 },
    yaml,
    layout: {
      root: layoutOf(root),
      summaries,
      hasAnchors: parsed.anchorOffsets.length > 0,
      log: pair && { ...spanOf(pair), collection: log.items.length ? layoutOf(log) : undefined },
      parts: new Map(readable.map(({ part, layout }) => [part.name, layout])),
    },
  };
}

/** Reads the frontmatter, parsing only what `earlier` does not vouch for. */
export function readFrontmatter(yaml: string, earlier?: NoteLogs): NoteLogs {
  const skipped = earlier ? findSkippable(yaml, earlier) : [];
  const known = earlier?.parts ?? [];
  const quick = skipped.length ? readAbridged(yaml, skipped, known) : undefined;
  if (quick && 'parts' in quick) return quick;
  const read = readAbridged(yaml, [], known);
  if (read && 'parts' in read) return read;
  return { parts: [], faults: read ? [{ repairs: [], ...read }] : [], yaml };
}

export function readLogs(text: string, earlier?: NoteLogs): NoteLogs {
  const misplaced = checkPlacement(text);
  if (misplaced) return { parts: [], faults: [misplaced], yaml: text };
  const { yaml } = splitFrontmatter(text);
  return earlier?.yaml === yaml ? earlier : readFrontmatter(yaml, earlier);
}

/** The line of the note on which a part's entry begins. `index` counts from the part's first. */
export function lineOfEntry({ layout, yaml }: NoteLogs, name: string, index: number): number | undefined {
  const span = layout?.parts.get(name)?.entries?.collection?.items[index];
  return span && noteLineAt(yaml, span.start);
}
