// Amounts and effects as they are written in a code span, in a column or as a key of an event.
import * as v from 'valibot';
import { DASHES } from '../../text/dashes';
import { formatNumber } from '../../text/format';
import { looseKey } from '../../text/keys';
import { parseQuantity } from '../../text/quantities';
import { type Amount, parseAmount } from '../../voyage/model/amount';
import { wholeNumber } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Setup } from '../../voyage/model/setup';
import { isBuiltIn, MAX_AMOUNT, storeKey } from '../../voyage/model/stores';
import { type Effect, MAX_DELAY, MAX_SPEED } from '../../voyage/model/tables';
import { dayCount, DAYS, HULL, RATIONS } from '../block/values';

/** The voyage that tables are read for. */
export interface TableContext extends Pick<Setup, 'crew' | 'departs' | 'days' | 'rations' | 'ship' | 'stores'> {
  readonly rules: RuleSet;
  /** Set once a table reads or sets the rations. */
  usesRations?: boolean;
}

/** A mistake in one span, cell or key. The loader reports it at its line. */
export class TableMistake extends Error {}

const MAX_LENGTH = 500;

export function checkLength(text: string): void {
  if (text.length > MAX_LENGTH)
    throw new TableMistake(`"${text.slice(0, 20)}…" is past the limit of ${MAX_LENGTH} characters. Shorten it.`);
}

/** What a parser gave, unless that is its complaint. */
export function orThrow<Value extends object | number>(result: Value | string): Value {
  if (typeof result === 'string') throw new TableMistake(result);
  return result;
}

/** A lone `*` or `_` inside the text stays, since it may multiply or be part of a name. */
export const stripFormatting = (cell = ''): string =>
  cell
    .replace(/`|\*\*|__/g, '')
    .replace(DASHES, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[*_]|[*_]$/g, '');

export const trackedStores = ({ rations, ship, stores }: TableContext): string[] => [
  'hull',
  ...(rations === undefined ? [] : ['rations']),
  ...(ship.materials === undefined ? [] : ['materials']),
  ...stores.map(({ name }) => name),
];

/** The store of this name, which may be a built-in one that is not tracked. */
export function storeNamed(typed: string, { stores }: TableContext): string | undefined {
  const key = storeKey(typed.trim());
  return isBuiltIn(key) ? key : stores.find(({ name }) => storeKey(name) === key)?.name;
}

export const amountNames = (context: TableContext): string[] => [...trackedStores(context), 'crew', 'passed', 'margin'];

export function tryAmount(text: string, context: TableContext): Amount | string {
  const amount = parseAmount(text.replace(/(\d) ?x ?(?=\d)/g, '$1*'), amountNames(context));
  if (typeof amount !== 'string' && amount.flat().includes('rations')) context.usesRations = true;
  return amount;
}

export const readAmount = (text: string, context: TableContext): Amount => orThrow(tryAmount(text, context));

/** An amount that is refused if it is a plain number past `most`. Any other stops there when it is rolled. */
function readAmountUpTo(text: string, most: number, context: TableContext): Amount {
  const quantity = parseQuantity(text);
  if (typeof quantity === 'string' || quantity.unit || !Number.isInteger(quantity.amount))
    return readAmount(text, context);
  if (quantity.amount > most)
    throw new TableMistake(`"${text}" is past the limit of ${formatNumber(most)}. Write less.`);
  return [[quantity.amount]];
}

const WITH_UNIT = new Map([
  ['days', dayCount(0, MAX_AMOUNT, DAYS)],
  ['rations', dayCount(0, MAX_AMOUNT, RATIONS)],
  ['hull', wholeNumber(0, MAX_AMOUNT, HULL)],
]);

/** An amount without the word that may follow it, as in `2 weeks`, `1d4 days` or `2d10 damage`. */
function dropUnit(name: string, text: string): string {
  const schema = WITH_UNIT.get(name);
  const number = schema && v.safeParse(schema, text);
  return number?.success ? String(number.output) : text.replace(/(\d) ?(days?|rations?|hp|hull|damage)$/i, '$1');
}

function readStoreEffect(name: string, sign: 1 | -1 | '=', text: string, context: TableContext): Effect {
  const { rules, rations, stores } = context;
  if (name === 'rations' && !rules.keys.includes('rations'))
    throw new TableMistake(
      `${rules.id} does not count rations, so this would do nothing. Remove it, or use a store of your own.`,
    );
  if (name === 'rations' && sign === '=' && rations !== undefined) context.usesRations = true;
  const unit = stores.find((store) => store.name === name)?.unit;
  const bare =
    unit && text.endsWith(unit) && /[\d ]$/.test(text.slice(0, -unit.length)) ? text.slice(0, -unit.length) : text;
  return { type: 'store', name, sign, amount: readAmountUpTo(bare, MAX_AMOUNT, context) };
}

function readSailingEffect(
  name: 'speed' | 'off course',
  text: string,
  lasts: Amount | undefined,
  context: TableContext,
): Effect {
  if (context.days !== undefined)
    throw new TableMistake(
      `A voyage counted in days has no ${name === 'speed' ? name : 'course'}. Write days: +1 for a delay.`,
    );
  const example =
    name === 'speed' ? 'speed: 50% is half the usual speed' : 'off course: 3d10 turns her to a random side';
  if (/^[+=-]/.test(text)) throw new TableMistake(`${name} takes no sign: ${example}.`);
  const bare = text.replace(name === 'speed' ? / ?%$/ : / ?(°|degrees?)$/i, '');
  if (name === 'off course') return { type: name, amount: readAmount(bare, context) };
  return { type: name, amount: readAmountUpTo(bare, MAX_SPEED, context), days: lasts ?? [[1]] };
}

/** The effect or store that a span's name stands for. */
export const effectNamed = (typed: string, context: TableContext): string | undefined =>
  ['days', 'speed', 'off course', 'exhaustion'].find((name) => looseKey(name) === looseKey(typed)) ??
  storeNamed(typed, context);

/** `name` is from `effectNamed`. `unsigned` is the sign of an amount that has none, where that is allowed. */
export function readEffect(name: string, typed: string, context: TableContext, unsigned?: 1 | -1): Effect {
  checkLength(typed);
  const [, text = '', duration] =
    /^(.*?)(?: for (.+?) days?)?$/i.exec(typed.replace(DASHES, '-').replace(/\s+/g, ' ').trim()) ?? [];
  const lasts = duration === undefined ? undefined : readAmountUpTo(duration, MAX_DELAY, context);
  if (lasts && name !== 'speed' && name !== 'exhaustion')
    throw new TableMistake(`A change to ${name} does not wear off. Remove "for ${duration} days".`);
  if (name === 'speed' || name === 'off course') return readSailingEffect(name, text, lasts, context);

  const mark = /^[+=-]/.exec(text)?.[0] ?? '';
  const amount = dropUnit(name, text.slice(mark.length).trim());
  const sign = mark === '=' ? mark : mark ? (mark === '+' ? 1 : -1) : unsigned;
  if (!sign)
    throw new TableMistake(`"${name}: ${text}" does not say which way. Write ${name}: +${text} or ${name}: -${text}.`);
  if (name !== 'days' && name !== 'exhaustion') return readStoreEffect(name, sign, amount, context);
  if (sign === '=') throw new TableMistake(`Only a store can be set. Write ${name}: +1 or ${name}: -1.`);
  if (!lasts) return { type: name, sign, amount: readAmountUpTo(amount, MAX_DELAY, context) };
  if (sign < 0 || amount !== '1')
    throw new TableMistake('Exhaustion that wears off is one level. Write it like exhaustion: +1 for 2 days.');
  return { type: 'weary', days: lasts };
}

/** A column whose cells are effects. `sign` is what its words mean, as in "Hull damage". */
export interface EffectColumn {
  readonly name: string;
  readonly sign?: 1 | -1;
}

export const isBlankCell = (cell: string | undefined): boolean => /^(-*|none|n\/a)$/i.test(stripFormatting(cell));

export function effectColumnOf(
  heading: string,
  cells: readonly string[],
  context: TableContext,
): EffectColumn | undefined {
  const [, word = '', loss, gain] =
    /^(.*?)(?: (damage|lost|loss|spent|used)| (gained|gain|found|saved|repaired))?(?: ?\(?%\)?)?$/i.exec(
      stripFormatting(heading),
    ) ?? [];
  const name = effectNamed(word, context);
  if (name === 'speed') {
    // A table of ships or monsters has a Speed column too.
    const isPerCent =
      cells.some((cell) => cell.includes('%')) ||
      cells.every((cell) => isBlankCell(cell) || /^\d+$/.test(stripFormatting(cell)));
    return isPerCent && !loss && !gain ? { name } : undefined;
  }
  if (!name || !['days', 'rations', ...trackedStores(context)].includes(name)) return undefined;
  return { name, sign: loss || gain ? (Boolean(loss) === (name === 'days') ? 1 : -1) : undefined };
}

export function readEffectCell({ name, sign }: EffectColumn, cell: string, context: TableContext): Effect {
  checkLength(cell);
  // The cell may hold a whole span, of dice or of this effect.
  const text = stripFormatting(cell.replace(/`[^`:]+:([^`|]*)[^`]*`(?: \(`[^`]*`\))?/g, '$1'));
  if (!sign) return readEffect(name, text, context, 1);
  if (text.startsWith('-') && sign > 0)
    throw new TableMistake(
      `"${text}" could mean either way under this heading. Remove the sign, or call the column ${name}.`,
    );
  return readEffect(name, text.replace(/^[+-]/, ''), context, sign);
}
