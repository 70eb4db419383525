// A row's cells, with their code spans, as parts for the interpreter.
import { distance as editDistance } from 'fastest-levenshtein';
import { type Dice, parseDice } from '../../dice/expression';
import { formatNumber } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { Cell, EventTable, GmEvent, Part } from '../../voyage/model/tables';
import { LINK, linkTargetOf } from '../markdown/links';
import {
  amountNames,
  checkLength,
  effectNamed,
  orThrow,
  readEffect,
  storeNamed,
  type TableContext,
  TableMistake,
  trackedStores,
  tryAmount,
} from './table-amounts';
import { readCheck, readPeople } from './table-checks';
import type { DcRange } from './table-dc';

/** A table as a span asks for it. */
export interface TableCall {
  readonly link: string;
  /** The heading of the only column wanted. */
  readonly column?: string;
  /** Rolled in place of the table's own dice. */
  readonly lookup?: string;
  /** Its DC column gives the day's DC, within this range. Otherwise such a column is text. */
  readonly dcs?: DcRange;
}

export interface TypedCell extends Partial<Omit<Cell, 'type' | 'parts'>> {
  readonly text: string;
  /** What follows its text. */
  readonly parts?: readonly Part[];
  /** It stands under Pass (true) or Fail (false). */
  readonly ifPassed?: boolean;
}

type Loop = Extract<Part, { type: 'for' }>;
type LoadTable = (call: TableCall) => Promise<EventTable | undefined>;

/** A code span, or a call that was typed without its backticks. */
const SPAN = new RegExp(`(\`\`.{1,500}?\`\`|\`[^\`]+\`|dice: ?(?:${LINK.source}))`, 'i');
const CALL = new RegExp(`^([^[|]*?)(${LINK.source})(.*)$`, 's');
/** Dice Roller's flags, which only change how it shows a roll. */
const FLAG = /^((no)?(dice|render|form|parens?|round)|avg|none|floor|ceil|signed|text\(.*\))?$/is;
const EFFECTS = ['days', 'speed', 'off course', 'exhaustion', 'rations', 'materials'];

const isOneLetterFrom = (typed: string, name: string): boolean => editDistance(looseKey(typed), looseKey(name)) <= 1;

function splitSpan(span: string): { name: string; rest?: string } {
  const [, name = '', rest] = /^`{0,2}([^`:]*)(?::([^`]*))?`{0,2}$/.exec(span) ?? [];
  return { name: name.trim().toLowerCase(), rest: rest?.trim() };
}

const hasCheck = ({ text }: TypedCell): boolean =>
  text.split(SPAN).some((span, index) => index % 2 && /^`\s*check\s*:/i.test(span));

/** Whether dice stand outside a span of their own, as happens when a backtick is missing or doubled. */
export const hasStrayDice = ({ text }: TypedCell): boolean =>
  text.split(SPAN).some((piece, index) => {
    const isUnderstood = index % 2 && (splitSpan(piece).name.startsWith('dice') || piece.startsWith('`` '));
    return !isUnderstood && /dice: ?\d*d\d/i.test(piece);
  });

/** Compiles one row. It holds what a span needs to know of those before it. */
class RowReader {
  readonly dice: Dice[] = [];
  /** Whether what is read now happens exactly once each time the row does. */
  private isCertain = true;
  private isForEveryone = false;

  constructor(
    private readonly context: TableContext,
    private readonly loadTable: LoadTable,
  ) {}

  private async readCall(count: string, link: string, flags: string): Promise<Part[]> {
    const extras = flags
      .split(/\\?\|/)
      .map((flag) => flag.trim())
      .filter((flag) => !FLAG.test(flag));
    const lookup = extras.find((flag) => flag.startsWith('lookup='));
    const column = extras.find((flag) => flag !== lookup);
    // Dice Roller reads `3d[[Table]]` as three rolls.
    const typed = count.trim().replace(/^(\d*)d$/i, '$1');
    const times = typed ? orThrow(parseDice(typed)) : undefined;
    const table = await this.loadTable({ link: linkTargetOf(link), column, lookup: lookup?.slice('lookup='.length) });
    return table ? [{ type: 'call', table, times }] : [];
  }

  /** Nothing for dice that only Dice Roller knows, such as `4d6kh3`. */
  private readDice(typed: string): Part | undefined {
    const [formula = ''] = typed.split(/\\?\|/);
    // A bonus to hit is written as a roll that shows other words.
    const shown = /\|text\((.*)\)/.exec(typed)?.[1];
    if (shown !== undefined && !typed.includes('|avg')) return shown;
    const dice = parseDice(formula);
    if (typeof dice !== 'string')
      return this.isCertain
        ? { type: 'rolled', index: this.dice.push(dice) - 1 }
        : { type: 'number', amount: [[dice.sides.length ? dice : dice.plus]] };
    const amount = tryAmount(formula, this.context);
    if (typeof amount !== 'string') return { type: 'number', amount };
    const names = [...amountNames(this.context), 'rations', 'materials'];
    const words = formula.split(/[\s+*-]+/);
    if (words.some((word) => word.length > 2 && names.some((name) => isOneLetterFrom(word, name))))
      throw new TableMistake(amount);
    return undefined;
  }

  private readFor(part: Loop): Part {
    if (part.each.type === 'best')
      throw new TableMistake('Only a check can pick the best. Write a role, a name or everyone.');
    this.isCertain = false;
    this.isForEveryone = part.each.type === 'group';
    return part;
  }

  /** Nothing for a span that is another plugin's, or only code. */
  private readAction(name: string, rest: string | undefined): Part[] | undefined {
    const { context } = this;
    if (rest === undefined)
      return name === 'who' || name === 'overboard' || name === 'halt' ? [{ type: name }] : undefined;
    if (name === 'for') return [this.readFor({ type: 'for', each: readPeople(rest, context), parts: [] })];
    if (name === 'check') {
      const { check, forEveryone } = readCheck(rest, context);
      return forEveryone && !this.isForEveryone
        ? [this.readFor({ type: 'for', each: { type: 'group' }, parts: [] }), check]
        : [check];
    }
    const effect = effectNamed(name, context);
    if (effect) return [readEffect(effect, rest, context)];
    const meant = [...trackedStores(context), ...EFFECTS, 'dice'].find((known) => isOneLetterFrom(name, known));
    const amount = rest.replace(/^=| ?%| for .* days?$/gi, '');
    if (meant && typeof tryAmount(amount, { ...context }) !== 'string')
      throw new TableMistake(
        `"${name}" is not ${storeNamed(meant, context) ? 'a store' : 'an effect'}. Did you mean ${meant}?`,
      );
    return undefined;
  }

  private async readSpan(span: string, isOnlyText: boolean): Promise<Part[]> {
    const { name, rest } = splitSpan(span);
    if (rest === undefined || !/^dice(\+|-|-mod)?$/.test(name))
      return (!isOnlyText && this.readAction(name, rest)) || [span];
    checkLength(rest);
    const [, count = '', link, flags = ''] = CALL.exec(rest) ?? [];
    return link ? this.readCall(count, link, flags) : [this.readDice(rest) ?? span];
  }

  /** `isChecked` says whether the row has a check, without which Pass and Fail are text. */
  async readCell(typed: TypedCell, isChecked: boolean): Promise<Cell> {
    const { text, gap = ' ', heading = '', audience, ifPassed } = typed;
    const isResult = ifPassed !== undefined;
    if (isResult && hasCheck(typed))
      throw new TableMistake(
        'A check cannot stand under Pass or Fail. Move it to another column, or into a table that this cell calls.',
      );
    if (isResult && isChecked) this.isCertain = false;
    const parts: Part[] = [];
    for (const [index, piece] of text.split(SPAN).entries())
      if (piece) parts.push(...(index % 2 ? await this.readSpan(piece, isResult && !isChecked) : [piece]));
    parts.push(...(typed.parts ?? []));
    if (isResult && isChecked) return { type: 'cell', parts, gap: ' ', heading: '', audience, ifPassed };
    return { type: 'cell', parts, gap, heading, audience };
  }
}

const isFor = (part: Part): part is Loop => typeof part !== 'string' && part.type === 'for';

/** Gives each `for` the rest of its row. Under Pass or Fail, that is the rest of its cell. */
function nestLoops([cell, ...later]: readonly Cell[]): Part[] {
  if (!cell) return [];
  const loop = cell.parts.find(isFor);
  if (!loop) return [cell, ...nestLoops(later)];
  const at = cell.parts.indexOf(loop);
  const head = cell.parts.slice(0, at);
  const heading = head.some((part) => typeof part === 'string' && part.trim()) ? '' : cell.heading;
  const tail: Cell = { ...cell, parts: cell.parts.slice(at + 1), heading, ifPassed: undefined };
  if (cell.ifPassed === undefined)
    return [
      { ...cell, parts: head },
      { ...loop, parts: nestLoops([tail, ...later]) },
    ];
  return [{ ...cell, parts: [...head, { ...loop, parts: nestLoops([tail]) }] }, ...nestLoops(later)];
}

const MAX_LOOPS = 10;
const MAX_SPANS = 1000;

/** Throws a `TableMistake` for the first span that is wrong. */
export async function readRow(
  typed: readonly TypedCell[],
  context: TableContext,
  loadTable: LoadTable,
): Promise<GmEvent> {
  if (typed.reduce((marks, { text }) => marks + text.split('`').length - 1, 0) > 2 * MAX_SPANS)
    throw new TableMistake(`This row is past the limit of ${formatNumber(MAX_SPANS)} code spans. Use fewer.`);
  const reader = new RowReader(context, loadTable);
  const isChecked = typed.some(hasCheck);
  const isLast = ({ ifPassed }: TypedCell): number => Number(isChecked && ifPassed !== undefined);
  const cells: Cell[] = [];
  for (const cell of [...typed].sort((a, b) => isLast(a) - isLast(b)))
    cells.push(await reader.readCell(cell, isChecked));
  if (cells.flatMap(({ parts }) => parts.filter(isFor)).length > MAX_LOOPS)
    throw new TableMistake(`This row is past the limit of ${MAX_LOOPS} for spans. Use fewer.`);
  const title = typed.flatMap(({ text }) => text || []).join(' · ');
  return { title, parts: nestLoops(cells), dice: reader.dice };
}
