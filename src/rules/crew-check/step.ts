import type { Fate } from '../../voyage/model/entry';
import { type Pair, printPairs } from '../../text/pairs';
import type { StepResult } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import { hullChange, rationsChange, type State } from '../../voyage/model/state';
import { checkAlone, type Roller } from '../../voyage/rolling/roller';
import { rollOnTable, type RollTable, type Row, rowFor } from '../../voyage/rolling/roll-table';
import { rollGroupCheck } from './checks';
import { factsOf } from './facts';
import { groupSize, type House } from './house';
import { rollLosses } from './losses';
import { moveShip } from './movement';
import type { Crew } from './crew';
import { isBecalmed, type Weather } from './tables';
import { nextSailing, speedFactorOf } from '../../voyage/engine/tables/sailing';

type DcRow = Row & { weather: Weather };

const titleOf = ({ to, weather }: DcRow): string => `${weather.title} (${to})`;

/** What the set-up decides for every day. Distances are km. */
export interface Config {
  readonly house: House;
  readonly route: Setup['route'];
  readonly weather: RollTable<DcRow>;
  readonly speed: number;
  readonly rowing: number;
  readonly landfall: number;
}

function exhaustionAfter({ rested }: Crew, rerolled: readonly string[]): readonly Pair<number>[] | undefined {
  if (!rerolled.length) return rested;
  const count = (name: string): number => rerolled.filter((one) => one === name).length;
  return [...(rested ?? []), ...[...new Set(rerolled)].map((name): Pair<number> => [name, count(name)])];
}

export const rollWeather = ({ weather }: Config, roller: Roller): number =>
  rollOnTable(roller, weather, { label: 'weather', secret: true }, titleOf).to;

/** `hasOwnWords` if the GM's own table has told of the weather. */
export function sailDay(
  config: Config,
  state: State,
  crew: Crew,
  roller: Roller,
  total: number,
  hasOwnWords = false,
): StepResult {
  const { house, route, landfall } = config;

  const { to: dc, weather } = rowFor(config.weather.rows, total);
  if (!hasOwnWords) roller.say(() => `${weather.title}.`);

  const needed = dc * groupSize(house, crew.workers.length);
  const group = rollGroupCheck(roller, crew, dc, needed);
  const { passed, totals } = group;
  const successes = passed && !isBecalmed(weather) ? [] : crew.workers.filter((_, i) => (totals[i] ?? 0) >= dc);

  const { changes, turn, marks } = nextSailing(state);
  const km = (isBecalmed(weather) ? config.rowing : (config.speed * weather.speed) / 100) * speedFactorOf(changes);
  const navigator = successes.find(({ role }) => role === 'navigator');
  const movement = moveShip(roller, state, { weather, km, turn, passed, navigator, route, landfall });

  const tracksRations = state.rations !== null;
  const losses = passed ? undefined : rollLosses(roller, house, { weather, dc, crew, successes, tracksRations });
  const adrift = losses?.rescues.filter(({ rescuer }) => !rescuer).map(({ name }): Pair<Fate> => [name, 'adrift']);

  return {
    kind: 'step',
    outcome: {
      status: movement.end.status,
      days: 1,
      position: movement.end.position,
      leg: movement.end.leg,
      inPort: movement.end.inPort,
      hull: losses && hullChange(state, -losses.hull).hull,
      rations: rationsChange(state, 1, losses?.rations),
      exhaustion: exhaustionAfter(crew, group.rerolled),
      ill: losses?.ill.length ? losses.ill : undefined,
      fate: adrift?.length ? adrift : undefined,
      marks,
    },
    spoiled: losses?.rations,
    facts: () => factsOf({ weather, hasOwnWords, dc, needed, crew, group, movement, losses }),
  };
}

export function anchorDay({ house }: Config, state: State, crew: Crew, roller: Roller): StepResult {
  const dc = house['repair-dc'];
  const engineer = state.hull < state.plan.hull && state.materials !== 0 ? crew.workers[0] : undefined;
  const total = engineer && checkAlone(roller, engineer.check, dc);
  const mends = total !== undefined && total >= dc;
  const mended = mends ? roller.roll({ label: 'repair', title: 'Hull mended', dice: house['repair-dice'] }) : 0;
  return {
    kind: 'step',
    outcome: {
      days: 1,
      hull: hullChange(state, Math.max(0, mended)).hull,
      rations: rationsChange(state, 1),
      materials: mends && state.materials !== null ? -1 : undefined,
      exhaustion: crew.rested,
    },
    facts: () => ({
      weather: 'at anchor',
      ...(engineer && { dc, result: mends ? 'passed' : 'failed', checks: printPairs([[engineer.name, total ?? 0]]) }),
    }),
  };
}
