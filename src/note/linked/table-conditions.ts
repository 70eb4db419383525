// The cells of a When column.
import { dice, MAX_SIDES } from '../../dice/expression';
import { looseKey } from '../../text/keys';
import { parseWholeNumber, suggestOption } from '../../voyage/model/fields';
import { GREGORIAN } from '../../voyage/model/calendar';
import type { Comparison, Term } from '../../voyage/model/tables';
import { checkLength, orThrow, readAmount, stripFormatting, type TableContext, TableMistake } from './table-amounts';

const KEYWORDS = ['always', 'otherwise', 'new leg', 'in port'] as const;
const SIGNS: Partial<Record<string, Comparison>> = {
  '<': '<',
  '<=': '<=',
  '≤': '<=',
  '=': '=',
  '==': '=',
  '>=': '>=',
  '≥': '>=',
  '>': '>',
};

/** The loose key of a month's own name. */
function readMonth(typed: string, { departs }: TableContext): string {
  if (!departs) throw new TableMistake('This needs the date, and the voyage has none. Add departs to the block.');
  const { months } = departs.calendar ?? GREGORIAN;
  const month = months.find(({ name, bynames = [] }) =>
    [name, ...bynames].some((one) => looseKey(one) === looseKey(typed)),
  );
  if (month) return looseKey(month.name);
  throw new TableMistake(
    `"${typed}" is not a month. ${suggestOption(
      typed,
      months.map(({ name }) => name),
    )}`,
  );
}

function readTerm(typed: string, context: TableContext): Term {
  const text = typed.replace(/^not /i, '');
  const not = text !== typed;
  const keyword = KEYWORDS.find((word) => word === text.toLowerCase());
  if (keyword) return { type: keyword, not };

  const [, times, outOf] = /^(\d+)(?: ?%|[ -]?(?:in|\/)[ -]?(\d+))$/i.exec(text) ?? [];
  if (times) {
    const sides = orThrow(parseWholeNumber(outOf ?? '100', 1, MAX_SIDES));
    const atMost = orThrow(parseWholeNumber(times, 0, sides));
    return { type: 'chance', not, atMost, die: dice(1, sides), title: `A chance of ${text}` };
  }

  const [dated, day, every] = /^(?:day (\d+)|every (?:(\d+) )?days?)$/i.exec(text) ?? [];
  if (dated)
    return { type: day ? 'day' : 'every', not, days: orThrow(parseWholeNumber(day ?? every ?? '1', 1, 100_000)) };

  const [, subject, isNot, list] = /^(region|month) is (not )?(.+)$/i.exec(text) ?? [];
  if (subject && list) {
    const type = subject.toLowerCase() === 'month' ? 'month' : 'region';
    const names = list
      .split(/,? or |, ?/i)
      .map((name) => (type === 'month' ? readMonth(name, context) : looseKey(name)));
    return { type, not: not !== Boolean(isNot), names };
  }

  const [left = '', sign = '', right = '', ...more] = text.split(/([<>=≤≥]+)/);
  const is = SIGNS[sign];
  if (is && !more.length)
    return { type: 'compare', not, left: readAmount(left, context), is, right: readAmount(right, context) };
  throw new TableMistake(
    `"${typed}" is not a condition. Write it like always, 1 in 6, day 3, every 7 days, hull < 100, region is Ice, month is May, new leg, in port or otherwise.`,
  );
}

export function readCondition(cell: string, context: TableContext): Term[] {
  checkLength(cell);
  const text = stripFormatting(cell.replace(/\\(?=[<>*])/g, ''));
  return /^-*$/.test(text) ? [] : text.split(/ and /i).map((term) => readTerm(term, context));
}
