import { destinationOf } from '../../voyage/model/course';
import type { SailorState } from '../../voyage/model/state';
import { leftInWords } from '../../voyage/narration/lines';
import type { Voyage } from '../../voyage/model/voyage';
import { capitalise, formatList } from '../../text/format';
import { noteName } from '../../note/markdown/note-name';
import { daysInWords, type EntryRange, rangeOf, type LogItem, logItemsOf } from '../log-items';
import { highlightsOf, describeStores, summaryLinesOf } from '../summary';
import { makeDayWriter } from './days';
import { diceTable } from './dice-table';
import { type Linker, makeLinker, escapeInline, wikilink } from './markdown';

/** A voyage and the notes that hold it. */
export interface VoyageInNotes {
  readonly name: string;
  readonly voyage: Voyage;
  readonly parts: readonly EntryRange[];
}

export interface Edition {
  /** Without the GM's notes and events, the dice, a lost ship's true position or links to the GM's session notes. */
  readonly forPlayers?: boolean;
  readonly withDice?: boolean;
  /** Only the days of this session, in short. */
  readonly recap?: EntryRange;
}

/** Links as they must be written where the Markdown will stand. */
export interface Links {
  /** From a link in the voyage's set-up. */
  readonly toName: (link: string) => string;
  readonly toFile: (path: string) => string;
  /** The path of the chart's file, if there is one. */
  readonly chart?: string;
}

const MISFORTUNES = ['lost', 'adrift', 'ill'];

const misfortuneOf = ({ fate, illnesses }: SailorState): string =>
  fate === 'aboard' && illnesses.length ? 'ill' : fate;

/** How things stand as a session ends. */
function closingLine(voyage: Voyage, { after }: LogItem, forPlayers: boolean): string {
  const { status, crew } = after;
  const to = destinationOf(after);
  const left = leftInWords(after, voyage.setup.scale);
  const isKnown = status !== 'arrived' && status !== 'wrecked' && !(forPlayers && status === 'lost');
  const troubles = MISFORTUNES.flatMap((trouble) => {
    const names = crew.filter((one) => misfortuneOf(one) === trouble).map(({ name }) => name);
    return names.length ? ` ${formatList(names)} ${names.length > 1 ? 'are' : 'is'} ${trouble}.` : [];
  });
  const where = isKnown ? `, ${left} ${to ? `from ${to}` : 'to go'}` : '';
  return `${capitalise(status)}${where}; ${describeStores(voyage, after)}.${troubles.join('')}`;
}

function recapOf(
  { name, voyage }: VoyageInNotes,
  items: readonly LogItem[],
  link: Linker,
  forPlayers: boolean,
): string[] {
  const [first, last] = [items.find(({ entry }) => entry.kind === 'step') ?? items[0], items.at(-1)];
  if (!first || !last) return [`## Recap: ${escapeInline(name)}`, 'No day was sailed in this session.'];
  return [
    `## Recap: ${escapeInline(name)}, ${daysInWords({ firstDay: first.firstDay, lastDay: last.lastDay }).toLowerCase()}`,
    ...makeDayWriter(voyage, link, forPlayers)(items),
    `**Where we left off.** ${link(closingLine(voyage, last, forPlayers))}`,
  ];
}

function wholeLog(
  source: VoyageInNotes,
  items: readonly LogItem[],
  link: Linker,
  forPlayers: boolean,
  links: Links,
): string[] {
  const { name, voyage, parts } = source;
  const linked = new Set<string>();
  const write = makeDayWriter(voyage, link, forPlayers);
  const sessions = (): string[] =>
    parts.flatMap((part) => {
      const blocks = write(items.filter(({ entry }) => rangeOf([part], entry)));
      return blocks.length ? [`### ${wikilink(links.toFile(part.path), noteName(part.path))}`, ...blocks] : [];
    });
  return [
    `## Ship's log: ${escapeInline(name)}`,
    [...summaryLinesOf(voyage), ...highlightsOf(voyage, forPlayers)]
      .map(([title, text]) => `- **${title}:** ${link(text, linked)}`)
      .join('\n'),
    ...(links.chart ? [`![[${links.toFile(links.chart)}]]`] : []),
    ...(parts.length > 1 && !forPlayers ? sessions() : ['### The days', ...write(items)]),
  ];
}

/** The voyage as Markdown that needs no plugin to read. */
export function printShipsLog(
  source: VoyageInNotes,
  { forPlayers = false, withDice, recap }: Edition,
  links: Links,
): string {
  const { voyage } = source;
  const link = makeLinker(voyage.setup, links.toName);
  const items = logItemsOf(voyage, forPlayers).filter(({ entry }) => !recap || rangeOf([recap], entry));
  return [
    ...(recap ? recapOf(source, items, link, forPlayers) : wholeLog(source, items, link, forPlayers, links)),
    ...(withDice && !forPlayers ? ['### The dice', diceTable(voyage, items)] : []),
  ].join('\n\n');
}
