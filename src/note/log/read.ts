import { abridge, type SkippedEntries, findSkippable, toFullOffset } from './abridge';
import { checkConflicts } from './conflicts';
import { checkDuplicateKeys, findDuplicateKey, offerToJoinLogs } from './duplicate-keys';
import { splitFrontmatter, noteLineAt } from '../markdown/frontmatter';
import { looksLikePart } from './header';
import { LOG_KEY, type LogPart, type NoteLogs, SUMMARY_KEYS } from './logs';
import { isSameList, layoutOf, MAX_PART_ERRORS, type ParseContext, readPart, type ParsedPart } from './read-part';
import { type Diagnostic, errorAt, type Location } from '../diagnostic';
import { findPair, isEmpty, mapNode, spanOf, textOf, type YamlCollection, type YamlItem } from '../yaml/tree';
import { createLocator, type ParsedYaml, parseYaml } from '../yaml/parse';

const OWN_KEYS = [...Object.values(SUMMARY_KEYS), LOG_KEY];
/** Past this many, the note as a whole is given up on. */
const MAX_FAULTS = 10 * MAX_PART_ERRORS;
const MAX_DEPTH = 100;
const FRONTMATTER_START = { place: 'note', line: 2 } as const;
const NO_PROPERTIES = mapNode([], FRONTMATTER_START);

const invalidYamlError = (at: Location, cause: string): Diagnostic =>
  errorAt(
    at,
    `The note's frontmatter is not valid YAML, so its properties cannot be read. ${cause}. Mend it in source mode.`,
  );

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
  return error ? invalidYamlError(locate(error.offset), error.message) : parsed;
}

function checkDuplicateProperties(yaml: string, root: YamlCollection): Diagnostic | undefined {
  const own = root.items.filter((item) => OWN_KEYS.includes(item.key));
  const error = checkDuplicateKeys(yaml, root, own);
  if (error) {
    const logs = own.filter((item) => item.key === LOG_KEY);
    return { ...error, repairs: [...offerToJoinLogs(yaml, root, own, logs), ...(error.repairs ?? [])] };
  }
  const users = findDuplicateKey(root.items.filter((item) => !own.includes(item)));
  return users && invalidYamlError(users.at, `"${users.key}" is there twice`);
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
    return errorAt((pair ?? log).at, message);
  }
  const read = readParts(log, { yaml, anchorOffsets: parsed.anchorOffsets, skipped, earlier });
  if ('message' in read) return read;
  const { readable, faults } = read;
  if (readable.filter(({ skip }) => skip).length < skipped.length) return undefined;

  const parts = readable.map(({ part }) => part);
  return {
    parts: isSameList(parts, earlier) ? earlier : parts,
    faults,
    summaryName: textOf(findPair(root, SUMMARY_KEYS.name)?.value),
    yaml,
    layout: {
      root: layoutOf(root),
      summaries: root.items.filter((item) => item !== pair && OWN_KEYS.includes(item.key)),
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

/** Frontmatter that has lost a fence or its place at the top. Starting a new log above it would hide the old one. */
const hasLogOutsideFrontmatter = (text: string): boolean =>
  /^\s*(?:<{7}.*\s+)?---/.test(text) && new RegExp(`[\r\n]${LOG_KEY}:`).test(text);

export function readLogs(text: string, earlier?: NoteLogs): NoteLogs {
  const { yaml, exists } = splitFrontmatter(text);
  if (exists || !hasLogOutsideFrontmatter(text))
    return earlier?.yaml === yaml ? earlier : readFrontmatter(yaml, earlier);
  const message = `This note has a ${LOG_KEY} outside its frontmatter. The frontmatter must open with "---" on the very first line, and close with another line of just "---".`;
  return { parts: [], faults: [errorAt({ place: 'note', line: 1 }, message, [])], yaml: text };
}

/** The line of the note on which an entry begins. */
export function lineOfEntry({ parts, layout, yaml }: NoteLogs, name: string, n: number): number | undefined {
  const first = parts.find((part) => part.name === name)?.entries[0]?.n ?? 1;
  const span = layout?.parts.get(name)?.entries?.collection?.items[n - first];
  return span && noteLineAt(yaml, span.start);
}
