import { chanceOf, type Forecast, type StoreForecast } from '../../voyage/forecast/forecast';
import { percentileOf, sizeOf } from '../../voyage/forecast/tally';
import type { Risk } from '../../voyage/model/rule-set';
import { SUPPLIES } from '../../voyage/model/ship';
import { formatAmount } from '../../voyage/model/stores';
import type { Voyage } from '../../voyage/model/voyage';
import { formatNumber, formatPercent } from '../../text/format';

/** One number of a forecast. */
export interface Figure {
  readonly title: string;
  readonly value: number;
  readonly text: string;
  readonly hint?: string;
  /** How far the dice alone could move `value`. */
  readonly noise?: number;
  /** Less is better, unless nobody can say: more gold is good, and more thirst is not. */
  readonly isNeutral?: boolean;
}

export interface Figures {
  readonly amounts: readonly Figure[];
  readonly chances: readonly Figure[];
}

const CHANCES: readonly (readonly [Risk, string])[] = [
  ['wrecked', 'A wreck'],
  ['halted', 'A halt'],
  ['lost', 'Getting lost'],
  ['hunger', 'Running out'],
  ['illness', 'Illness'],
  ['adrift', 'Someone adrift'],
];

/** The standard error of a difference between two such chances, three times over. */
const noiseOf = (chance: number, runs: number): number => 3 * Math.sqrt((2 * chance * (1 - chance)) / runs);

function storeFigure({ store, ends }: StoreForecast): Figure[] {
  const [least = 0, value, most = 0] = [0.1, 0.5, 0.9].map((share) => percentileOf(ends, share));
  if (value === undefined) return [];
  const range = [...new Set([least, most])].map((end) => formatNumber(end)).join(' to ');
  const hint = ends.size === 1 ? 'Every time' : `8 in 10: ${range}`;
  return [{ title: `${store.title} at the end`, value, text: formatAmount(store, value), hint, isNeutral: true }];
}

/** What the rules can bring about is always there; what only the GM's own events can, once it has happened. */
export function figuresOf(forecast: Forecast, { rules, state }: Voyage): Figures {
  const { arrivals, rations, supplies, stores, damage, risks, runs } = forecast;
  const canHappen = (risk: Risk): boolean =>
    rules.risks.includes(risk) || risks.has(risk) || (risk === 'hunger' && (state.rations ?? state.supplies) !== null);
  const amount = (title: string, value: number | undefined, say: (value: number) => string, hint: string): Figure[] =>
    value === undefined ? [] : [{ title, value, text: say(value), hint }];
  const chance = (title: string, value: number): Figure => ({
    title,
    value,
    text: formatPercent(value),
    noise: noiseOf(value, runs),
  });
  const day = (value: number): string => `Day ${formatNumber(value)}`;
  const die = (index = 0): string => SUPPLIES[index] ?? '';
  const arriving = sizeOf(arrivals) / runs;
  return {
    amounts: [
      ...amount('Likely arrival', percentileOf(arrivals, 0.5), day, `${formatPercent(arriving)} arrive`),
      ...amount('Late arrival', percentileOf(arrivals, 0.9), day, '1 in 10 takes longer'),
      ...amount('Rations to pack', percentileOf(rations, 0.95), formatNumber, 'Enough for 95%'),
      ...amount('Supplies left', percentileOf(supplies, 0.5), die, `1 in 20: ${die(percentileOf(supplies, 0.95))}`),
      ...amount(
        'Likely damage',
        canHappen('damage') ? percentileOf(damage, 0.5) : undefined,
        formatNumber,
        `1 in 10: ${formatNumber(percentileOf(damage, 0.9) ?? 0)} or more`,
      ),
      ...stores.flatMap(storeFigure),
    ],
    chances: [
      ...CHANCES.filter(([risk]) => canHappen(risk)).map(([risk, title]) =>
        chance(risk === 'lost' && state.status === 'lost' ? 'Lost again' : title, chanceOf(forecast, risk)),
      ),
      ...stores.flatMap(({ store, lowRuns }) =>
        store.low === undefined ? [] : chance(`Low on ${store.name}`, lowRuns / runs),
      ),
    ],
  };
}

/** The same figure in the forecast before, if it differs by more than the dice explain. */
export const findChangedFigure = (now: Figure, before: readonly Figure[] = []): Figure | undefined =>
  before.find(
    ({ title, text, value, noise = 0 }) =>
      title === now.title && text !== now.text && Math.abs(value - now.value) > (noise + (now.noise ?? 0)) / 2,
  );
