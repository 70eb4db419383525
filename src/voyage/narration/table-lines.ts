// What the GM's tables asked and did in an entry, in words.
import { capitalise } from '../../text/format';
import { type Pair, parsePairs } from '../../text/pairs';
import type { TableWords } from '../model/entry';
import type { Chip } from '../model/narration';
import { compactLines } from './lines';

/** The outcome shows every other effect. */
const SECRET_EFFECTS = ['speed', 'off course'];

/** More checks than this are one chip. */
const MAX_CHECK_CHIPS = 3;

const pairsIn = (line = ''): Pair[] => parsePairs(line) ?? [];

export const hasTableWords = ({ title, aloud, event, picked, checked, effects }: TableWords): boolean =>
  Boolean(title ?? aloud ?? event ?? picked ?? checked ?? effects);

/** The Markdown to read aloud, and then the GM's own. */
export const tableTextOf = ({ aloud, event }: TableWords): string => compactLines(aloud, event).join('\n\n');

/** A check that could not be rolled has the reason in place of its total. */
const checksIn = ({ checked }: TableWords): { title: string; result: string; total?: string; dc?: string }[] =>
  pairsIn(checked).map(([title, result]) => {
    const [, total, dc] = /^(-?\d+) against (-?\d+)$/.exec(result) ?? [];
    return { title, result, total, dc };
  });

export function tableChips(entry: TableWords): Chip[] {
  const checks = checksIn(entry).map(({ title, result, total }) =>
    total === undefined ? `${result}, so the check fails` : `${title}: ${total}`,
  );
  return [
    ...pairsIn(entry.picked).map(([choice]) => ({ text: `Chose: ${choice.replace(/\.$/, '')}`, icon: 'signpost' })),
    ...(checks.length > MAX_CHECK_CHIPS
      ? [{ text: `${checks.length} checks`, icon: 'dices', details: checks }]
      : checks.map((text) => ({ text, icon: 'dices' }))),
    ...pairsIn(entry.effects)
      .filter(([name]) => SECRET_EFFECTS.includes(name))
      .map(([name, what]) => ({ text: `${capitalise(name)}: ${what}`, icon: 'compass', secret: true })),
  ];
}

export const tableWorkings = (entry: TableWords): Pair[] =>
  checksIn(entry).flatMap(({ title, total, dc }): Pair[] =>
    total === undefined
      ? []
      : [[title, `${total} against DC ${dc}, ${Number(total) >= Number(dc) ? 'passed' : 'failed'}`]],
  );
