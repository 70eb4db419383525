// What the GM's tables asked and did in an entry, in words.
import { capitalise, formatList } from '../../text/format';
import { namesIn, type Pair, parsePairs } from '../../text/pairs';
import type { TableWords } from '../model/entry';
import type { EntryContext } from '../model/narration';
import { compactLines } from './lines';

const SECRET_EFFECTS = ['speed', 'off course'];

const pairsIn = (line = ''): Pair[] => parsePairs(line) ?? [];

export const hasTableWords = ({ title, aloud, event, picked, checked, effects }: TableWords): boolean =>
  Boolean(title ?? aloud ?? event ?? picked ?? checked ?? effects);

/** The Markdown that this audience may read. */
export const tableTextOf = ({ aloud, event }: TableWords, forPlayers: boolean): string =>
  compactLines(aloud, !forPlayers && event).join('\n\n');

/** Whether a table did something to this person, which its own line then tells. */
export const isAffectedByTable = ({ effects }: TableWords, name: string, effect: string): boolean =>
  pairsIn(effects).some(([who, what]) => who === name && what.startsWith(effect));

function checkLine([title, result]: Pair, forPlayers: boolean): string {
  const [, total, dc] = /^(-?\d+) against (-?\d+)$/.exec(result) ?? [];
  if (total === undefined) return `${result}, so the check fails.`;
  return `${title}: ${total}${forPlayers ? '' : ` against DC ${dc}, ${Number(total) >= Number(dc) ? 'passed' : 'failed'}`}.`;
}

export function tableLines({ entry, forPlayers }: EntryContext): string[] {
  const picked = pairsIn(entry.picked).map(([choice]) => choice);
  const effects = pairsIn(entry.effects).filter(([name]) => !(forPlayers && SECRET_EFFECTS.includes(name)));
  const whoGot = (what: string): string => formatList(namesIn(effects.filter(([, other]) => other === what)));
  return compactLines(
    picked.length > 0 && `Chose: ${picked.join('; ')}`.replace(/[^.!?]$/, '$&.'),
    ...pairsIn(entry.checked).map((check) => checkLine(check, forPlayers)),
    ...[...new Set(effects.map(([, what]) => what))].map((what) => `${capitalise(whoGot(what))}: ${what}.`),
  );
}
