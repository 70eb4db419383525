import type { SailorState } from '../../voyage/model/state';
import { leftInWords } from '../../voyage/narration/lines';
import type { Voyage } from '../../voyage/model/voyage';
import { capitalise, formatList } from '../../text/format';
import { noteName } from '../../note/markdown/note-name';
import { daysInWords, type Part, partOf, type Passage, passagesOf } from '../passages';
import { highlightsOf, holdOf, summaryOf } from '../summary';
import { captain } from './days';
import { diceTable } from './dice-table';
import { type Linker, linkerOf, plain, wikilink } from './markdown';

/** A voyage and the notes that hold it. */
export interface Journal {
  readonly name: string;
  readonly voyage: Voyage;
  readonly parts: readonly Part[];
}

export interface Edition {
  /** Without the GM's notes and events, the dice, a lost ship's true position or links to the GM's session notes. */
  readonly forPlayers?: boolean;
  readonly withDice?: boolean;
  /** Only the days of this session, in short. */
  readonly recap?: Part;
}

/** Links as they must be written where the Markdown will stand. */
export interface Links {
  /** From a link in the voyage's set-up. */
  readonly toName: (link: string) => string;
  readonly toFile: (path: string) => string;
  /** The path of the chart's file, if there is one. */
  readonly chart?: string;
}

const TROUBLES = ['lost', 'adrift', 'ill'];

const troubleOf = ({ fate, illnesses }: SailorState): string => (fate === 'aboard' && illnesses.length ? 'ill' : fate);

/** How things stand as a session ends. */
function closingLine({ setup }: Voyage, { after }: Passage, forPlayers: boolean): string {
  const { status, crew, plan } = after;
  const left = leftInWords(after, setup.scale);
  const isKnown = status !== 'arrived' && status !== 'wrecked' && !(forPlayers && status === 'lost');
  const troubles = TROUBLES.flatMap((trouble) => {
    const names = crew.filter((one) => troubleOf(one) === trouble).map(({ name }) => name);
    return names.length ? ` ${formatList(names)} ${names.length > 1 ? 'are' : 'is'} ${trouble}.` : [];
  });
  const where = isKnown ? `, ${left} ${plan.to ? `from ${plan.to}` : 'to go'}` : '';
  return `${capitalise(status)}${where}; ${holdOf(after)}.${troubles.join('')}`;
}

function recapOf({ name, voyage }: Journal, passages: readonly Passage[], link: Linker, forPlayers: boolean): string[] {
  const [first, last] = [passages.find(({ entry }) => entry.kind === 'step') ?? passages[0], passages.at(-1)];
  if (!first || !last) return [`## Recap: ${plain(name)}`, 'No day was sailed in this session.'];
  return [
    `## Recap: ${plain(name)}, ${daysInWords({ firstDay: first.firstDay, lastDay: last.lastDay }).toLowerCase()}`,
    ...captain(voyage, link, forPlayers)(passages),
    `**Where we left off.** ${link(closingLine(voyage, last, forPlayers))}`,
  ];
}

function wholeLog(
  journal: Journal,
  passages: readonly Passage[],
  link: Linker,
  forPlayers: boolean,
  links: Links,
): string[] {
  const { name, voyage, parts } = journal;
  const linked = new Set<string>();
  const write = captain(voyage, link, forPlayers);
  const sessions = (): string[] =>
    parts.flatMap((part) => {
      const blocks = write(passages.filter(({ entry }) => partOf([part], entry)));
      return blocks.length ? [`### ${wikilink(links.toFile(part.path), noteName(part.path))}`, ...blocks] : [];
    });
  return [
    `## Ship's log: ${plain(name)}`,
    [...summaryOf(voyage), ...highlightsOf(voyage, forPlayers)]
      .map(([title, text]) => `- **${title}:** ${link(text, linked)}`)
      .join('\n'),
    ...(links.chart ? [`![[${links.toFile(links.chart)}]]`] : []),
    ...(parts.length > 1 && !forPlayers ? sessions() : ['### The days', ...write(passages)]),
  ];
}

/** The voyage as Markdown that needs no plugin to read. */
export function shipsLog(journal: Journal, { forPlayers = false, withDice, recap }: Edition, links: Links): string {
  const { voyage } = journal;
  const link = linkerOf(voyage.setup, links.toName);
  const passages = passagesOf(voyage, forPlayers).filter(({ entry }) => !recap || partOf([recap], entry));
  return [
    ...(recap ? recapOf(journal, passages, link, forPlayers) : wholeLog(journal, passages, link, forPlayers, links)),
    ...(withDice && !forPlayers ? ['### The dice', diceTable(voyage, passages)] : []),
  ].join('\n\n');
}
