import type { Entry } from '../../voyage/model/entry';
import type { Narration } from '../../voyage/model/narration';
import { printDistance } from '../../text/quantities';
import { ownActionTitle } from '../../voyage/model/own-actions';
import { countsDays, dayOf, leftOf } from '../../voyage/model/state';
import { asSentence } from '../../voyage/narration/lines';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { formatCount, pickVariant } from '../../text/format';
import { yearOfDay } from '../../voyage/model/dates';
import { datesInWords, type Days, daysInWords, type EntryRange, type LogItem, rangeOf } from '../log-items';
import { escapeLineStart, keepLinks, type Linker, type LinkPrinter, escapeInline, blockQuote } from './markdown';
import { tableTextOf } from '../../voyage/narration/table-lines';

/** Nothing happened that a reader would miss. */
function isQuiet(voyage: ShownVoyage, { index, entry, before, after, notes }: LogItem): boolean {
  const { tone, tags, prompts } = narrateEntry(voyage, index);
  const isUneventful = tone === 'quiet' && !tags.length && !prompts.length;
  return isUneventful && entry.kind === 'step' && !notes.length && before.leg === after.leg;
}

/** Each item alone, but for quiet ones that follow one another. */
function runsOf(voyage: ShownVoyage, items: readonly LogItem[]): [LogItem, ...LogItem[]][] {
  const runs: [LogItem, ...LogItem[]][] = [];
  let wasQuiet = false;
  for (const item of items) {
    const staysQuiet = isQuiet(voyage, item);
    if (wasQuiet && staysQuiet) runs.at(-1)?.push(item);
    else runs.push([item]);
    wasQuiet = staysQuiet;
  }
  return runs;
}

/** The rest of a quiet run, after its first item has been narrated. */
function describeQuietRun({ setup }: ShownVoyage, first: LogItem, last: LogItem, turn: number): string {
  const days = last.lastDay - first.lastDay;
  const time = days === 1 ? 'another day' : formatCount(days, 'more day');
  const run = countsDays(last.after) ? '' : printDistance(leftOf(first.after) - leftOf(last.after), setup.scale);
  return pickVariant(turn, [
    `Then ${time}${run && ` and ${run}`} without mishap.`,
    `Nothing to set down for ${time}${run && ` but the ${run} we ran`}.`,
    `The watches came and went for ${time}${run && `, and ${run} with them`}.`,
    `No trouble found us for ${time}${run && `; ${run} made good`}.`,
  ]);
}

/** What turns the log's plain text into Markdown with links. */
export interface Writer {
  readonly link: Linker;
  readonly print: LinkPrinter;
  /** A link that the GM typed leads from the note that holds its entry. */
  readonly parts: readonly EntryRange[];
}

/** It names its day, unless it stands under that day alone. */
export function noteOf(note: Entry, { print, parts }: Writer, under?: Days): string {
  const { day, text = '' } = note;
  const from = rangeOf(parts, note)?.path;
  const lines = text.split(/\s*[\r\n]\s*/).map((line) => escapeLineStart(keepLinks(line, print, from)));
  const isUnderItsDay = day === under?.firstDay && day === under.lastDay;
  return blockQuote(`**Note${isUnderItsDay ? '' : `, day ${day}`}:** ${lines.join('  \n')}`);
}

/** Only a reason can hold a typed link. Elsewhere, brackets are part of a name. */
function storyOf({ reason = '', story }: Narration, entry: Entry, { link, print, parts }: Writer): string {
  const linked = new Set<string>();
  const linkNames = (text: string): string => link(text, linked);
  return `${keepLinks(reason, print, rangeOf(parts, entry)?.path, linkNames)} ${linkNames(story)}`;
}

/** Makes a writer of items as the captain's log, in blocks of Markdown. It remembers what it has said already. */
export function makeDayWriter(voyage: ShownVoyage, writer: Writer): (items: readonly LogItem[]) => string[] {
  const { departs } = voyage.setup;
  let [quietRuns, lastYear] = [0, ''];

  function headingOf(days: Days): string {
    const dates = datesInWords(days, voyage);
    const year = (dates && departs && yearOfDay(departs, days.lastDay)) ?? '';
    const shown = year && year === lastYear ? dates?.slice(0, -year.length - 1) : dates;
    lastYear = year;
    return `**${daysInWords(days)}${shown ? `, ${escapeInline(shown)}` : ''}.**`;
  }

  return (items) =>
    runsOf(voyage, items).flatMap((run, position) => {
      const [first] = run;
      const last = run.at(-1) ?? first;
      const { index, entry, before, notes } = first;
      const narration = narrateEntry(voyage, index);
      const isSameDay = position > 0 && dayOf(before.elapsed) === last.lastDay;
      const changes =
        last === first && narration.chips.flatMap(({ text, secret }) => (secret ? [] : escapeInline(text))).join(' · ');
      const sentences = [
        !isSameDay && headingOf({ firstDay: first.firstDay, lastDay: last.lastDay }),
        escapeLineStart(storyOf(narration, entry, writer)),
        last !== first && describeQuietRun(voyage, first, last, quietRuns++),
        changes && `*${changes}.*`,
      ];
      const ownTitle = asSentence(entry.title ?? ownActionTitle(entry.action));
      const title = ownTitle ? `**${escapeInline(ownTitle)}** ` : '';
      const tableText = `${title}${tableTextOf(entry)}`.trim();
      const blocks = [
        sentences.filter(Boolean).join(' '),
        tableText && blockQuote(tableText),
        ...notes.map((note) => noteOf(note, writer, first)),
      ];
      return blocks.filter(Boolean);
    });
}
