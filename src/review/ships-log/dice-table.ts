import { parsePairs } from '../../text/pairs';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { daysInWords, type LogItem } from '../log-items';
import { escapeInline } from './markdown';

/** `check:Mira=17; check:Oru=4` as "check: Mira 17, Oru 4". */
function rollsInWords(rolls: string): string {
  let lastKind: string | undefined;
  const words = (parsePairs(rolls) ?? []).map(([label, faces]) => {
    const [kind, ...whose] = label.split(':');
    const lead = kind === lastKind ? ',' : `; ${kind}:`;
    lastKind = kind;
    return [lead, whose.join(':'), faces].filter(Boolean).join(' ');
  });
  return words.join('').slice(2);
}

const row = (cells: readonly string[]): string => `| ${cells.map(escapeInline).join(' | ')} |`;

/** Every face rolled, a row for each entry that had any. It gives DCs away, so it is not for players. */
export function diceTable(voyage: ShownVoyage, items: readonly LogItem[]): string {
  const rows = items.flatMap((item) => {
    const { title, verdict = '' } = narrateEntry(voyage, item.index);
    const { rolls } = item.entry;
    return rolls ? [row([daysInWords(item), title, verdict, rollsInWords(rolls)])] : [];
  });
  return [row(['When', 'What', 'Result', 'Faces']), row(['---', '---', '---', '---']), ...rows].join('\n');
}
