import { type Diagnostic, errorAt } from '../diagnostic';
import { abridged, type Cut, cutsOf, unabridged } from './abridge';
import { conflictIn } from './conflicts';
import { doubledKeys, firstDoubled, joiningLogs } from './doubled-keys';
import { framed, noteLineAt } from '../markdown/frontmatter';
import { looksLikePart } from './header';
import { LOG_KEY, type LogPart, type NoteLogs, SUMMARY_KEYS } from './logs';
import { faultOf, type Problem } from './problem';
import { isSameList, MOST_PROBLEMS, type Reading, readPart, type SoundPart } from './read-part';
import {
  type Branch,
  isEmpty,
  type Item,
  itemNamed,
  nameOf,
  type Parsed,
  parseTree,
  shelfOf,
  spanOf,
  Unreadable,
} from './tree';

const OWN_KEYS = [...Object.values(SUMMARY_KEYS), LOG_KEY];
/** Past this many, the note as a whole is given up on. */
const MOST_FAULTS = 10 * MOST_PROBLEMS;
const NO_PROPERTIES: Branch = { kind: 'map', start: 0, end: 0, column: 0, items: [] };

const unusable = (yaml: string, problem: Problem): NoteLogs => ({ parts: [], faults: [faultOf(yaml, problem)], yaml });

const broken = (at: number, cause: string): Problem => ({
  at,
  message: `The note's frontmatter is not valid YAML, so its properties cannot be read. ${cause}. Mend it in source mode.`,
});

function parsed(yaml: string, cuts: readonly Cut[]): Parsed | Problem {
  const source = abridged(yaml, cuts);
  try {
    return conflictIn(source) ?? parseTree(source, (offset) => unabridged(offset, cuts));
  } catch (error) {
    return broken(error instanceof Unreadable ? error.at : 0, error instanceof Error ? error.message : String(error));
  }
}

function doubledProperty(yaml: string, root: Branch): Problem | undefined {
  const own = root.items.filter((item) => OWN_KEYS.includes(nameOf(item)));
  const problem = doubledKeys(yaml, root, own);
  if (problem) {
    const logs = own.filter((item) => nameOf(item) === LOG_KEY);
    return { ...problem, fixes: [...joiningLogs(yaml, root, own, logs), ...(problem.fixes ?? [])] };
  }
  const users = firstDoubled(root.items.filter((item) => !own.includes(item)));
  return users && broken(users.start, `"${nameOf(users)}" is there twice`);
}

function readParts(log: Branch, reading: Reading): { sound: SoundPart[]; faults: Diagnostic[] } | Problem {
  const namesakes = new Map<string, [Item, ...Item[]]>();
  for (const item of log.items) {
    if (!namesakes.get(nameOf(item))?.push(item)) namesakes.set(nameOf(item), [item]);
  }
  const sound: SoundPart[] = [];
  const faults: Diagnostic[] = [];
  for (const [name, items] of namesakes) {
    const doubled = doubledKeys(reading.yaml, log, items);
    const read = doubled ? [doubled] : readPart(items[0], reading);
    if (!Array.isArray(read)) sound.push(read);
    else if (read[0] && faults.length > MOST_FAULTS) return read[0];
    else faults.push(...read.slice(0, MOST_PROBLEMS).map((problem) => faultOf(reading.yaml, problem, name)));
  }
  return { sound, faults };
}

/** With cuts, a problem means only that the whole text has to be read. */
function readAround(yaml: string, cuts: readonly Cut[], earlier: readonly LogPart[]): NoteLogs | Problem {
  const tree = parsed(yaml, cuts);
  if ('message' in tree) return tree;
  const root = !tree.root || tree.root.start === tree.root.end ? NO_PROPERTIES : tree.root;
  if (root.kind !== 'map') {
    const message = `The text between the two "---" lines at the top of the note is frontmatter to Obsidian, but it is not a set of properties. If those lines are dividers, put an empty line above the first.`;
    return { at: root.start, message };
  }
  const doubled = doubledProperty(yaml, root);
  if (doubled) return doubled;

  const slot = itemNamed(root, LOG_KEY);
  const log = !slot || isEmpty(slot.value) ? NO_PROPERTIES : slot.value;
  if (log.kind !== 'map' || (log.items.length && !log.items.some(looksLikePart))) {
    const message = `This note's ${LOG_KEY} property holds something other than a voyage's log. Give it another name, and Voyage will start its own.`;
    return { at: (slot ?? log).start, message };
  }
  const read = readParts(log, { yaml, ties: tree.ties, cuts, earlier });
  if ('message' in read) return read;
  const { sound, faults } = read;
  if (sound.filter(({ cut }) => cut).length < cuts.length) return broken(0, 'It has to be read whole');

  const parts = sound.map(({ part }) => part);
  const name = itemNamed(root, SUMMARY_KEYS.name)?.value;
  return {
    parts: isSameList(parts, earlier) ? earlier : parts,
    faults,
    summaryName: name?.kind === 'leaf' ? name.text : undefined,
    yaml,
    layout: {
      root: shelfOf(root),
      summaries: root.items.filter((item) => item !== slot && OWN_KEYS.includes(nameOf(item))),
      log: slot && { ...spanOf(slot), shelf: log.items.length ? shelfOf(log) : undefined },
      parts: new Map(sound.map(({ part, layout }) => [part.name, layout])),
    },
  };
}

/** Reads the frontmatter, parsing only what `earlier` does not vouch for. */
export function readFrontmatter(yaml: string, earlier?: NoteLogs): NoteLogs {
  const cuts = earlier ? cutsOf(yaml, earlier) : [];
  const known = earlier?.parts ?? [];
  const quick = cuts.length ? readAround(yaml, cuts, known) : undefined;
  if (quick && 'parts' in quick) return quick;
  const read = readAround(yaml, [], known);
  return 'parts' in read ? read : unusable(yaml, read);
}

/** Frontmatter that has lost a fence or its place at the top. Starting a new log above it would hide the old one. */
const hasStrandedLog = (text: string): boolean =>
  /^\s*(?:<{7}.*\s+)?---/.test(text) && new RegExp(`[\r\n]${LOG_KEY}:`).test(text);

export function readLogs(text: string, earlier?: NoteLogs): NoteLogs {
  const { yaml, exists } = framed(text);
  if (exists || !hasStrandedLog(text)) return earlier?.yaml === yaml ? earlier : readFrontmatter(yaml, earlier);
  const message = `This note has a ${LOG_KEY} outside its frontmatter. The frontmatter must open with "---" on the very first line, and close with another line of just "---".`;
  return { parts: [], faults: [errorAt({ place: 'note', line: 1 }, message, [])], yaml: text };
}

/** The line of the note on which an entry begins. */
export function lineOfEntry({ parts, layout, yaml }: NoteLogs, name: string, n: number): number | undefined {
  const first = parts.find((part) => part.name === name)?.entries[0]?.n ?? 1;
  const place = layout?.parts.get(name)?.entries?.shelf?.items[n - first];
  return place && noteLineAt(yaml, place.start);
}
