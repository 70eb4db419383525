import { dice } from '../../dice/expression';
import { playEvent } from '../../voyage/engine/tables/play';
import { eventCalling, type EventTable } from '../../voyage/model/tables';
import { lineOfNames, lineOfPairs } from '../../text/pairs';
import type { Game, StepResult } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import { memoiseByCrew, activeSailorsOf } from '../../voyage/engine/crew';
import { rationsChange, type State } from '../../voyage/model/state';
import type { Roll, Roller, RowOption } from '../../voyage/rolling/roller';
import { rowFor, titleById } from '../../voyage/rolling/roll-table';
import { capitalise } from '../../text/format';
import { type Crew, crewOf, rollCharacter } from './crew';
import type { House } from './house';
import { type Hazard, playFog, playPirates, playStorm } from './hazards';
import { CREATURES, DREAMS, rollInSecret, TRAVEL } from './tables';
import { shadowMarks } from './marks';

type Result = (typeof TRAVEL)[number];

const CHAOS: Roll = { label: 'chaos', title: "The GM's d4", dice: dice(1, 4), secret: true };

const wrap = (total: number): number => ((total + 9) % 10) + 1;

/** The GM's d4 comes first, so that the players' roll can offer each result as a row to pick. */
function prepareRoll(house: House): (roller: Roller) => { travel: number; chaos: number; result: Result } {
  const span = house['travel-die'] === 'd100' ? 10 : 1;
  const die = dice(1, 10 * span);
  return (roller) => {
    const chaos = roller.roll(CHAOS);
    const rowOptions = (): RowOption[] =>
      TRAVEL.map((row) => ({ total: wrap(row.to - chaos) * span, title: titleById(row) }));
    const travel = Math.ceil(roller.roll({ label: 'travel', title: 'The travel die', dice: die, rowOptions }) / span);
    return { travel, chaos, result: rowFor(TRAVEL, wrap(travel + chaos)) };
  };
}

/** The GM's own table, where there is one, takes the place of the built-in one. */
function rollHazard(setup: Setup, id: Result['id'], crew: Crew, awake: Crew, roller: Roller): [Hazard, EventTable?] {
  const { storm, pirates, fog, dreams, creatures } = setup.tables;
  switch (id) {
    case 'storm':
      return storm ? [{}, storm] : [playStorm(setup, crew, awake, roller)];
    case 'pirates':
      return pirates ? [{}, pirates] : [playPirates(crew, roller)];
    case 'fog':
      return fog ? [{}, fog] : [playFog(awake, roller)];
    case 'dream': {
      const who = rollCharacter(crew, 'Who dreams', roller);
      return dreams ? [{ who }, dreams] : [{ who, dream: rollInSecret(roller, DREAMS, id).id }];
    }
    case 'sea creature':
      if (creatures) return [{}, creatures];
      return [{ creature: rollInSecret(roller, CREATURES, 'creature').id }];
    default:
      return [{}];
  }
}

/** Results 1 to 6 take their day whatever is left; longer spells stop at arrival. */
function daysOf({ days }: Result, house: House, { daysLeft }: State): number {
  if (days === Infinity && house['quiet-journey'] === 'day') return 1;
  return days === 1 ? 1 : Math.min(days, daysLeft);
}

export function prepareStep(setup: Setup, house: House): Game['play'] {
  const rollTravel = prepareRoll(house);
  const crewIn = memoiseByCrew((state) => crewOf(activeSailorsOf(setup, state)));

  return (state, roller, { resting }) => {
    const crew = crewIn(state);
    const isAwake = ({ name }: { name: string }): boolean => !resting?.includes(name);
    const awake = resting ? { all: crew.all.filter(isAwake), characters: crew.characters.filter(isAwake) } : crew;

    const { travel, chaos, result } = rollTravel(roller);
    roller.say(() => `${capitalise(result.id)}.`);
    const [hazard, table] = rollHazard(setup, result.id, crew, awake, roller);
    const { upshot, delay = 0, who = [], checks, halts, dream, creature, dc, passive, trail } = hazard;

    const days = daysOf(result, house, state);
    const left = Math.max(0, state.daysLeft - days + delay);
    const step: StepResult = {
      kind: 'step',
      outcome: {
        status: halts ? 'halted' : left ? undefined : 'arrived',
        days,
        daysLeft: left - state.daysLeft || undefined,
        rations: rationsChange(state, days),
        weary: upshot === 'violently ill' && who.length ? who.map((name) => [name, 1]) : undefined,
        marks: shadowMarks(state, days, trail),
      },
      facts: () => ({
        travel,
        chaos,
        result: result.id,
        upshot,
        dream,
        creature,
        who: lineOfNames(who),
        dc,
        checks: lineOfPairs(checks),
        passive,
        trail,
      }),
    };
    if (!table) return step;
    const label = result.id === 'sea creature' ? 'creature' : result.id;
    return playEvent(step, eventCalling(table), { setup, before: state, roller }, { label, about: hazard.who });
  };
}
