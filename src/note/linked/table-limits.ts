// The most that an event or a table can do in one step, worked out when it is read.
import { highest } from '../../dice/expression';
import { formatNumber } from '../../text/format';
import { keysOf } from '../../text/keys';
import type { Amount } from '../../voyage/model/amount';
import type { Sailor } from '../../voyage/model/sailor';
import type { EventTable, GmEvent, Part, People, Term } from '../../voyage/model/tables';

const LIMITS = {
  levels: [10, 'levels'],
  rows: [1000, 'rows in a step'],
  dice: [10_000, 'dice in a step'],
  bytes: [100_000, 'bytes of text in a step'],
} as const;
type Measure = keyof typeof LIMITS;

/** An amount of one measure, and the chain of tables that adds most to it. */
interface Cost {
  readonly size: number;
  readonly chain: readonly string[];
}

const NOTHING: Cost = { size: 0, chain: [] };
const LONGEST_NUMBER = 11;

const largest = (costs: readonly Cost[]): Cost =>
  costs.reduce((most, cost) => (cost.size > most.size ? cost : most), NOTHING);

const diceIn = (...amounts: (Amount | undefined)[]): number =>
  amounts
    .flatMap((amount) => amount?.flat() ?? [])
    .reduce<number>((sum, one) => sum + (typeof one === 'object' ? one.sides.length : 0), 0);

const diceInTerm = (term: Term): number =>
  term.type === 'compare' ? diceIn(term.left, term.right) : Number(term.type === 'chance');

export const printChain = (names: readonly string[]): string => names.join(' → ');

function createMeter(measure: Measure, crew: readonly Sailor[]) {
  const known = new Map<EventTable, Cost>();
  const encoder = new TextEncoder();
  const bytesIn = (text: string): number => (measure === 'bytes' ? encoder.encode(text).length : 0);
  const characters = crew.filter(({ hand }) => !hand).length;
  const nameBytes = Math.max(0, ...crew.map(({ name }) => bytesIn(`${name}, `)));

  const own = (sizes: Partial<Record<Measure, number>>): Cost => ({ size: sizes[measure] ?? 0, chain: [] });
  const times = (count: number, cost: Cost): Cost =>
    measure === 'levels' ? cost : { ...cost, size: cost.size * count };
  const sum = (costs: readonly Cost[]): Cost =>
    measure === 'levels'
      ? largest(costs)
      : { ...largest(costs), size: costs.reduce((total, { size }) => total + size, 0) };

  /** Duties change under way, so a role may come to be held by every character. */
  function countOf(people: People): number {
    if (people.type === 'role')
      return characters + crew.filter(({ hand, role }) => hand && role === people.name).length;
    return people.type === 'hands'
      ? crew.length - characters
      : people.type === 'name' || people.type === 'best'
        ? 1
        : characters;
  }

  function ofPart(part: Part): Cost {
    if (typeof part === 'string') return own({ bytes: bytesIn(part) });
    switch (part.type) {
      case 'cell':
        return sum([own({ bytes: bytesIn(part.gap + part.heading) }), ofParts(part.parts)]);
      case 'for':
        return times(countOf(part.each), ofParts(part.parts));
      case 'call':
        return sum([
          own({ dice: part.times?.sides.length }),
          times(part.times ? Math.max(0, highest(part.times)) : 1, ofTable(part.table)),
        ]);
      case 'check': {
        const rolls = part.by.type === 'hands' ? 1 : countOf(part.by);
        return own({ dice: 2 * rolls + diceIn(part.dc, part.bonus) });
      }
      case 'who':
        return own({ dice: 1, bytes: nameBytes * characters });
      default:
        return own({
          dice: diceIn('amount' in part ? part.amount : [], 'days' in part ? part.days : []),
          bytes: LONGEST_NUMBER,
        });
    }
  }

  /** Of Pass and Fail, only one happens. */
  function ofParts(parts: readonly Part[]): Cost {
    const isResult = (part: Part): boolean =>
      typeof part !== 'string' && part.type === 'cell' && part.ifPassed !== undefined;
    return sum([...parts.filter((part) => !isResult(part)).map(ofPart), largest(parts.filter(isResult).map(ofPart))]);
  }

  const ofEvent = ({ parts, dice }: GmEvent): Cost => sum([ofParts(parts), own({ dice: diceIn([dice]) })]);

  function ofTable(table: EventTable): Cost {
    let cost = known.get(table);
    if (cost) return cost;
    const rows = table.rows.map((row) => sum([ofEvent(row), own({ rows: 1 })]));
    const dice =
      table.kind === 'dice'
        ? diceIn('sides' in table.roll ? [[table.roll]] : table.roll)
        : table.rows.flatMap(({ when }) => when).reduce((total, term) => total + diceInTerm(term), 0);
    const { size, chain } = table.kind === 'when' ? sum(rows) : largest(rows);
    cost = { size: size + own({ levels: 1, dice }).size, chain: [table.name, ...chain] };
    known.set(table, cost);
    return cost;
  }

  return (events: readonly GmEvent[]): Cost => sum(events.map(ofEvent));
}

export function describeExcess(measure: Measure, chain: readonly string[]): string {
  const [most, unit] = LIMITS[measure];
  const fix = measure === 'levels' ? 'Join some of the tables.' : 'Make it do less at once.';
  return `${chain.length ? printChain(chain) : 'This'} could go past the limit of ${formatNumber(most)} ${unit}. ${fix}`;
}

export const [MAX_LEVELS] = LIMITS.levels;

/** Gives a function that says why these events cannot all be played in one step, if they cannot. */
export function createLimitCheck(crew: readonly Sailor[]): (events: readonly GmEvent[]) => string | undefined {
  const meters = keysOf(LIMITS).map((measure) => [measure, createMeter(measure, crew)] as const);
  return (events) => {
    for (const [measure, costOf] of meters) {
      const { size, chain } = costOf(events);
      if (size > LIMITS[measure][0]) return describeExcess(measure, chain);
    }
    return undefined;
  };
}
