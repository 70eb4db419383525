import { dice } from '../../dice/expression';
import { type ResolvedEvent, rollEvent, addEvent } from '../../voyage/engine/events';
import { lineOfNames, lineOfPairs } from '../../text/pairs';
import type { Game, StepResult } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import { memoiseByCrew, activeSailorsOf } from '../../voyage/engine/active-sailors';
import { rationsChange, type State } from '../../voyage/model/state';
import type { Roll, Roller } from '../../voyage/rolling/roller';
import { rowFor } from '../../voyage/rolling/roll-table';
import { capitalise } from '../../text/format';
import { type Company, companyOf, rollCharacter } from './company';
import type { House } from './house';
import { type Befell, fog, pirates, storm } from './perils';
import { CREATURES, DREAMS, rollInSecret, TRAVEL } from './tables';
import { trailMarks } from './trail';

type Result = (typeof TRAVEL)[number];

const CHAOS: Roll = { label: 'chaos', title: "The GM's d4", dice: dice(1, 4), secret: true };

const wrapped = (total: number): number => ((total + 9) % 10) + 1;

/** The GM's d4 comes first, so that the players' roll can offer each result as a row to pick. */
function travelRoll(house: House): (table: Roller) => { travel: number; chaos: number; result: Result } {
  const span = house['travel-die'] === 'd100' ? 10 : 1;
  const rollAfter = (chaos: number): Roll => ({
    label: 'travel',
    title: 'The travel die',
    dice: dice(1, 10 * span),
    rowOptions: () => TRAVEL.map(({ to, id }) => ({ total: wrapped(to - chaos) * span, title: capitalise(id) })),
  });
  const rolls: Roll[] = [];
  return (table) => {
    const chaos = table.roll(CHAOS);
    const travel = Math.ceil(table.roll((rolls[chaos] ??= rollAfter(chaos))) / span);
    return { travel, chaos, result: rowFor(TRAVEL, wrapped(travel + chaos)) };
  };
}

/** The GM's own table, where there is one, takes the place of the built-in one. */
function befall(
  setup: Setup,
  { id }: Result,
  company: Company,
  awake: Company,
  table: Roller,
): [Befell, ResolvedEvent?] {
  const { tables } = setup;
  switch (id) {
    case 'storm':
      return tables.storm ? [{}, rollEvent(tables.storm, table, id)] : [storm(setup, company, awake, table)];
    case 'pirates':
      return tables.pirates ? [{}, rollEvent(tables.pirates, table, id)] : [pirates(company, table)];
    case 'fog':
      return tables.fog ? [{}, rollEvent(tables.fog, table, id)] : [fog(awake, table)];
    case 'dream': {
      const who = rollCharacter(company, 'Who dreams', table);
      return tables.dreams
        ? [{ who }, rollEvent(tables.dreams, table, id)]
        : [{ who, dream: rollInSecret(table, DREAMS, id).id }];
    }
    case 'sea creature':
      return tables.creatures
        ? [{}, rollEvent(tables.creatures, table, 'creature')]
        : [{ creature: rollInSecret(table, CREATURES, 'creature').id }];
    default:
      return [{}];
  }
}

/** Results 1 to 6 take their day whatever is left; longer spells stop at arrival. */
function daysOf({ days }: Result, house: House, { daysLeft }: State): number {
  if (days === Infinity && house['quiet-journey'] === 'day') return 1;
  return days === 1 ? 1 : Math.min(days, daysLeft);
}

export function travelOf(setup: Setup, house: House): Game['play'] {
  const rollTravel = travelRoll(house);
  const muster = memoiseByCrew((state) => companyOf(activeSailorsOf(setup, state)));

  return (state, table, { resting }) => {
    const company = muster(state);
    const isAwake = ({ name }: { name: string }): boolean => !resting?.includes(name);
    const awake = resting
      ? { all: company.all.filter(isAwake), characters: company.characters.filter(isAwake) }
      : company;

    const { travel, chaos, result } = rollTravel(table);
    table.say(() => `${capitalise(result.id)}.`);
    const [befell, happened] = befall(setup, result, company, awake, table);
    const { upshot, delay = 0, who = [], checks = [] } = befell;

    const days = daysOf(result, house, state);
    const left = Math.max(0, state.daysLeft - days + delay);
    const played: StepResult = {
      kind: 'step',
      outcome: {
        status: befell.halts ? 'halted' : left ? undefined : 'arrived',
        days,
        daysLeft: left - state.daysLeft || undefined,
        rations: rationsChange(state, days),
        weary: upshot === 'violently ill' && who.length ? who.map((name) => [name, 1]) : undefined,
        marks: trailMarks(state, days, befell.trail),
      },
      facts: () => ({
        travel,
        chaos,
        result: result.id,
        upshot,
        dream: befell.dream,
        creature: befell.creature,
        who: lineOfNames(who),
        dc: befell.dc,
        checks: lineOfPairs(checks),
        passive: befell.passive,
        trail: befell.trail,
      }),
    };
    return happened ? addEvent(played, state, happened) : played;
  };
}
