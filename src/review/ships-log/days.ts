import type { Entry } from '../../voyage/model/entry';
import { printDistance } from '../../text/quantities';
import { countsDays, dayOf, leftOf } from '../../voyage/model/state';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { Voyage } from '../../voyage/model/voyage';
import { capitalise, formatCount, pickVariant } from '../../text/format';
import { yearOfDay } from '../dates';
import { harmsOf } from '../harm';
import { datesInWords, type Days, daysInWords, type Passage } from '../passages';
import { holdOf } from '../summary';
import { asLine, type Linker, plain, quoted } from './markdown';

/** Nothing happened that a reader would miss. */
function isQuiet(voyage: Voyage, { index, entry, before, after, notes }: Passage, forPlayers: boolean): boolean {
  const { tone, tags, prompts } = narrateEntry(voyage, index, forPlayers);
  const isUneventful = tone === 'quiet' && !tags.length && !prompts.length;
  return isUneventful && entry.kind === 'step' && !notes.length && before.leg === after.leg;
}

/** Each passage alone, but for quiet ones that follow one another. */
function runsOf(voyage: Voyage, passages: readonly Passage[], forPlayers: boolean): [Passage, ...Passage[]][] {
  const runs: [Passage, ...Passage[]][] = [];
  let wasQuiet = false;
  for (const passage of passages) {
    const staysQuiet = isQuiet(voyage, passage, forPlayers);
    if (wasQuiet && staysQuiet) runs.at(-1)?.push(passage);
    else runs.push([passage]);
    wasQuiet = staysQuiet;
  }
  return runs;
}

/** The rest of a quiet run, after its first passage has been told. */
function andSoOn({ setup }: Voyage, first: Passage, last: Passage, turn: number): string {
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

function noteOf({ day, text = '' }: Entry, { firstDay, lastDay }: Days): string {
  const lines = text.split(/\s*[\r\n]\s*/).map((line) => asLine(plain(line)));
  return quoted(`**Note${day === firstDay && day === lastDay ? '' : `, day ${day}`}:** ${lines.join('  \n')}`);
}

/** Makes a writer of passages as the captain's log, in blocks of Markdown. It remembers what it has said already. */
export function captain(voyage: Voyage, link: Linker, forPlayers: boolean): (passages: readonly Passage[]) => string[] {
  const { departs } = voyage.setup;
  const harms = harmsOf(voyage);
  let [quietRuns, lastYear] = [0, ''];

  function headingOf(days: Days): string {
    const dates = datesInWords(days, voyage);
    const year = (dates && departs && yearOfDay(departs, days.lastDay)) ?? '';
    const shown = year && year === lastYear ? dates?.slice(0, -year.length - 1) : dates;
    lastYear = year;
    return `**${daysInWords(days)}${shown ? `, ${plain(shown)}` : ''}.**`;
  }

  return (passages) =>
    runsOf(voyage, passages, forPlayers).flatMap((run, position) => {
      const [first] = run;
      const last = run.at(-1) ?? first;
      const { index, entry, before, after, notes } = first;
      const { story } = narrateEntry(voyage, index, forPlayers);
      const isSameDay = position > 0 && dayOf(before.elapsed) === last.lastDay;
      const hasCost = entry.kind === 'step' && (harms[index]?.hull || harms[index]?.rations || entry.outcome.supplies);
      const sentences = [
        !isSameDay && headingOf({ firstDay: first.firstDay, lastDay: last.lastDay }),
        asLine(link(story)),
        last !== first && andSoOn(voyage, first, last, quietRuns++),
        hasCost && after.hull > 0 && `*${capitalise(holdOf(after))}.*`,
      ];
      const blocks = [
        sentences.filter(Boolean).join(' '),
        entry.event && !forPlayers ? quoted(entry.event) : '',
        ...notes.map((note) => noteOf(note, first)),
      ];
      return blocks.filter(Boolean);
    });
}
