import type { Fate } from '../../voyage/model/entry';
import { type Pair, printPairs } from '../../text/pairs';
import type { StepResult } from '../../voyage/model/game';
import { hullChange, rationsChange, type State } from '../../voyage/model/state';
import { checkAlone, type Roller } from '../../voyage/rolling/roller';
import { rollOnTable, type RollTable } from '../../voyage/rolling/roll-table';
import { groupCheck } from './checks';
import { factsOf } from './facts';
import { groupSize, type House } from './house-rules';
import { sufferLosses } from './losses';
import { move } from './movement';
import type { Roster } from './roster';
import { isBecalmed, type Weather } from './weather';

/** What the set-up decides for every day. Distances are km. */
export interface Crossing {
  readonly house: House;
  readonly weatherTable: RollTable<{ to: number; weather: Weather }>;
  readonly speed: number;
  readonly rowing: number;
  readonly landfall: number;
}

function exhaustionAfter({ rested }: Roster, rerolled: readonly string[]): readonly Pair<number>[] | undefined {
  if (!rerolled.length) return rested;
  const tired = [...new Set(rerolled)].map((name): Pair<number> => [
    name,
    rerolled.filter((one) => one === name).length,
  ]);
  return [...(rested ?? []), ...tired];
}

export function sailDay(crossing: Crossing, state: State, roster: Roster, table: Roller): StepResult {
  const { house, landfall } = crossing;

  const { to: dc, weather } = rollOnTable(
    table,
    crossing.weatherTable,
    { label: 'weather', secret: true },
    (row) => `${row.weather.title} (${row.to})`,
  );
  table.say(() => `${weather.title}.`);

  const needed = dc * groupSize(house, roster.workers.length);
  const group = groupCheck(table, roster, dc, needed);
  const { passed, totals } = group;
  const successes = passed && !isBecalmed(weather) ? [] : roster.workers.filter((_, i) => (totals[i] ?? 0) >= dc);

  const km = isBecalmed(weather) ? crossing.rowing : (crossing.speed * weather.speed) / 100;
  const navigator = successes.find(({ role }) => role === 'navigator');
  const movement = move(table, state, { weather, km, passed, navigator, landfall });

  const tracksRations = state.rations !== null;
  const losses = passed ? undefined : sufferLosses(table, house, { weather, dc, roster, successes, tracksRations });
  const adrift = losses?.rescues.filter(({ rescuer }) => !rescuer).map(({ name }): Pair<Fate> => [name, 'adrift']);

  return {
    kind: 'step',
    outcome: {
      status: movement.arrived ? 'arrived' : undefined,
      days: 1,
      position: movement.position,
      leg: movement.leg === state.leg ? undefined : movement.leg,
      hull: losses && hullChange(state, -losses.hull).hull,
      rations: rationsChange(state, 1, losses?.rations),
      exhaustion: exhaustionAfter(roster, group.rerolled),
      ill: losses?.ill.length ? losses.ill : undefined,
      fate: adrift?.length ? adrift : undefined,
    },
    spoiled: losses?.rations,
    facts: () => factsOf({ weather, dc, needed, roster, group, movement, losses }),
  };
}

export function anchorDay({ house }: Crossing, state: State, roster: Roster, table: Roller): StepResult {
  const dc = house['repair-dc'];
  const engineer = state.hull < state.plan.hull && state.materials !== 0 ? roster.workers[0] : undefined;
  const total = engineer && checkAlone(table, engineer.check, dc);
  const mends = total !== undefined && total >= dc;
  const mended = mends ? table.roll({ label: 'repair', title: 'Hull mended', dice: house['repair-dice'] }) : 0;
  return {
    kind: 'step',
    outcome: {
      days: 1,
      hull: hullChange(state, Math.max(0, mended)).hull,
      rations: rationsChange(state, 1),
      materials: mends && state.materials !== null ? -1 : undefined,
      exhaustion: roster.rested,
    },
    facts: () => ({
      weather: 'at anchor',
      ...(engineer && { dc, result: mends ? 'passed' : 'failed', checks: printPairs([[engineer.name, total ?? 0]]) }),
    }),
  };
}
