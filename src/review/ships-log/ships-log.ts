import { destinationOf } from '../../voyage/model/course';
import type { Entry } from '../../voyage/model/entry';
import type { SailorState } from '../../voyage/model/state';
import { leftInWords } from '../../voyage/narration/lines';
import { formatPeople } from '../../voyage/narration/people';
import { projectRange, projectVoyage } from '../../voyage/players/projection';
import { isProjection, type PlayersVoyage, type ShownVoyage } from '../../voyage/model/shown-voyage';
import type { Voyage } from '../../voyage/model/voyage';
import { capitalise } from '../../text/format';
import { noteName } from '../../note/markdown/note-name';
import { daysInWords, type EntryRange, isNote, rangeOf, type LogItem, logItemsOf } from '../log-items';
import { highlightsOf, describeStores, summaryLinesOf } from '../summary';
import { makeDayWriter, noteOf, type Writer } from './days';
import { diceTable } from './dice-table';
import { type LinkPrinter, linkWithText, makeLinker, escapeInline } from './markdown';

/** A voyage and the notes that hold it. */
export interface VoyageInNotes<Shown extends ShownVoyage = Voyage> {
  readonly name: string;
  readonly voyage: Shown;
  readonly parts: readonly EntryRange[];
}

export interface Edition {
  /** Drawn from the players' projection, and without links to the GM's session notes. */
  readonly forPlayers?: boolean;
  readonly withDice?: boolean;
  /** Only the days of this session, in short. */
  readonly recap?: EntryRange;
}

const MISFORTUNES = ['dead', 'lost', 'adrift', 'ill'];

const misfortuneOf = ({ fate, illnesses }: SailorState): string =>
  fate === 'aboard' && illnesses.length ? 'ill' : fate;

/** How things stand as a session ends. */
function closingLine(voyage: ShownVoyage, { after }: LogItem): string {
  const { status, crew } = after;
  const to = destinationOf(after);
  const left = leftInWords(after, voyage.setup.scale);
  const isKnown = status !== 'arrived' && status !== 'wrecked' && !after.isPositionUnknown;
  const troubles = MISFORTUNES.flatMap((trouble) => {
    const names = crew.filter((one) => misfortuneOf(one) === trouble).map(({ name }) => name);
    return names.length ? ` ${capitalise(formatPeople(names))} ${names.length > 1 ? 'are' : 'is'} ${trouble}.` : [];
  });
  const port = status === 'arrived' && to ? ` at ${to}` : '';
  const where = isKnown ? `, ${left} ${to ? `from ${to}` : 'to go'}` : port;
  return `${capitalise(status)}${where}; ${describeStores(voyage, after)}.${troubles.join('')}`;
}

/** The notes of a session that were added before its first day. The first session has its set-up to hang them on. */
function openingNotesOf({ entries }: ShownVoyage, { first, last }: EntryRange): Entry[] {
  const session = first > 1 ? entries.slice(first - 1, last) : [];
  const sailed = session.findIndex(({ kind }) => kind === 'step');
  return session.slice(0, sailed < 0 ? undefined : sailed).filter(isNote);
}

function recapOf(
  source: VoyageInNotes<ShownVoyage>,
  recap: EntryRange,
  all: readonly LogItem[],
  writer: Writer,
): string[] {
  const { name, voyage, parts } = source;
  const opening = new Set(parts.flatMap((part) => openingNotesOf(voyage, part)));
  const items = all.map((item) => ({ ...item, notes: item.notes.filter((note) => !opening.has(note)) }));
  const notes = openingNotesOf(voyage, recap).map((note) => noteOf(note, writer));
  const [first, last] = [items.find(({ entry }) => entry.kind === 'step') ?? items[0], items.at(-1)];
  if (!first || !last) return [`## Recap: ${escapeInline(name)}`, ...notes, 'No day was sailed in this session.'];
  return [
    `## Recap: ${escapeInline(name)}, ${daysInWords({ firstDay: first.firstDay, lastDay: last.lastDay }).toLowerCase()}`,
    ...notes,
    ...makeDayWriter(voyage, writer)(items),
    `**Where we left off.** ${writer.link(closingLine(voyage, last))}`,
  ];
}

function wholeLog(
  source: VoyageInNotes<ShownVoyage>,
  items: readonly LogItem[],
  writer: Writer,
  chart?: string,
): string[] {
  const { name, voyage, parts } = source;
  const { link, print } = writer;
  const linked = new Set<string>();
  const write = makeDayWriter(voyage, writer);
  const sessions = (): string[] =>
    parts.flatMap((part) => {
      const blocks = write(items.filter(({ entry }) => rangeOf([part], entry)));
      const heading = linkWithText(print, part.path.replace(/\.md$/, ''), noteName(part.path), '');
      return blocks.length ? [`### ${heading}`, ...blocks] : [];
    });
  return [
    `## Ship's log: ${escapeInline(name)}`,
    [...summaryLinesOf(voyage), ...highlightsOf(voyage)]
      .map(([title, text]) => `- **${title}:** ${link(text, linked)}`)
      .join('\n'),
    ...(chart ? [`!${print(chart, undefined, '')}`] : []),
    ...(parts.length > 1 && !isProjection(voyage) ? sessions() : ['### The days', ...write(items)]),
  ];
}

/** The same voyage and notes, as the players know them. */
const projectNotes = ({ name, voyage, parts }: VoyageInNotes): VoyageInNotes<PlayersVoyage> => ({
  name,
  voyage: projectVoyage(voyage),
  parts: parts.map((part) => projectRange(voyage, part)),
});

function printEdition(
  source: VoyageInNotes<ShownVoyage>,
  { withDice, recap }: Edition,
  print: LinkPrinter,
  chart?: string,
): string {
  const { voyage, parts } = source;
  const writer = { link: makeLinker(voyage.setup, print), print, parts };
  const items = logItemsOf(voyage).filter(({ entry }) => !recap || rangeOf([recap], entry));
  return [
    ...(recap ? recapOf(source, recap, items, writer) : wholeLog(source, items, writer, chart)),
    ...(withDice ? ['### The dice', diceTable(voyage, items)] : []),
  ].join('\n\n');
}

/** The voyage as Markdown that needs no plugin to read. `chart` is the path of the chart's file. */
export function printShipsLog(source: VoyageInNotes, edition: Edition, print: LinkPrinter, chart?: string): string {
  if (!edition.forPlayers) return printEdition(source, edition, print, chart);
  const recap = edition.recap && projectRange(source.voyage, edition.recap);
  return printEdition(projectNotes(source), { recap }, print, chart);
}
