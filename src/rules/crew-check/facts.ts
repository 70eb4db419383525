import type { Facts } from '../../voyage/model/entry';
import { type FactsOf, oneOf, pairsOf, plainText, rowId, scalar, wholeNumber } from '../../voyage/model/fields';
import { lineOfNames, lineOfPairs, type Pair } from '../../text/pairs';
import type { GroupCheck } from './checks';
import type { FailedDay, Losses } from './losses';
import type { Movement } from './movement';
import { DANGERS, WEATHER } from './tables';

const total = wholeNumber(-1e9, 1e9);

const prevention = scalar<{ amount: number; loss: string }>((text) => {
  const [, amount, loss] = /^(\d+) (.+)$/.exec(text) ?? [];
  return loss
    ? { value: { amount: Number(amount), loss } }
    : `"${text}" should be an amount and a loss, such as 2 hull.`;
});

/** How a day came about. Distances are whole km. */
export const FACTS = {
  weather: rowId([...WEATHER.map(({ id }) => id), 'at anchor']),
  words: oneOf(['own']),
  dc: total,
  total,
  needed: total,
  result: oneOf(['passed', 'failed']),
  checks: pairsOf(total),
  rerolled: pairsOf(plainText),
  sailed: total,
  drift: total,
  side: oneOf(['port', 'starboard']),
  current: total,
  'won-back': pairsOf(total),
  strain: total,
  spoilage: total,
  danger: rowId(DANGERS),
  saves: pairsOf(total),
  prevented: pairsOf(prevention),
  spared: pairsOf(plainText),
  tries: pairsOf(total),
  rescued: pairsOf(plainText),
};

export type DayFacts = FactsOf<typeof FACTS>;

interface Day extends Pick<FailedDay, 'weather' | 'dc' | 'crew'> {
  readonly hasOwnWords: boolean;
  readonly needed: number;
  readonly group: GroupCheck;
  readonly movement: Movement;
  readonly losses?: Losses;
}

export function factsOf({ weather, hasOwnWords, dc, needed, crew, group, movement, losses }: Day): Facts {
  const { drift, current, sailed, wonBack } = movement;
  const navigator = crew.workers.find(({ role }) => role === 'navigator');
  return {
    weather: weather.id,
    words: hasOwnWords ? 'own' : undefined,
    dc,
    total: group.total,
    needed,
    result: group.passed ? 'passed' : 'failed',
    checks: lineOfPairs(crew.workers.map(({ name }, i) => [name, group.totals[i] ?? 0])),
    rerolled: lineOfNames(group.rerolled),
    sailed: Math.round(sailed),
    drift: drift && Math.abs(drift),
    side: drift === undefined ? undefined : drift < 0 ? 'port' : 'starboard',
    current,
    'won-back': navigator && wonBack ? lineOfPairs([[navigator.name, Math.max(1, Math.round(wonBack))]]) : undefined,
    strain: losses?.strain || undefined,
    spoilage: losses?.spoilage || undefined,
    danger: losses?.danger,
    saves: lineOfPairs(losses?.saves.map(({ member, total }) => [member.name, total])),
    prevented: lineOfPairs(losses?.prevented.map(({ name, amount, loss }) => [name, `${amount} ${loss}`])),
    spared: lineOfNames(losses?.spared),
    tries: lineOfPairs(losses?.rescues.flatMap(({ name, tries }) => tries.map((sum): Pair<number> => [name, sum]))),
    rescued: lineOfPairs(losses?.rescues.flatMap(({ name, rescuer }): Pair[] => (rescuer ? [[name, rescuer]] : []))),
  };
}
