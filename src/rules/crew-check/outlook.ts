import { certain, chanceOfAtLeast, type Odds, oddsOfCheck, sumOf } from '../../dice/odds';
import type { Outlook, Assignment } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import type { SailorState, State } from '../../voyage/model/state';
import { compactLines } from '../../voyage/narration/lines';
import { canSail } from '../../voyage/engine/steps';
import { capitalise, formatCount, formatList, formatPercent } from '../../text/format';
import { groupSize, type House } from './house';
import type { Crew } from './crew';
import { dcOf } from './tables';

export const FULL_CREW = 7;

function chanceOfPassing({ checks }: Crew, size: number, weather: Odds): number {
  const totals = checks
    .map(({ fails, modifier, edge }) => (fails ? certain(0) : oddsOfCheck(modifier, edge)))
    .reduce(sumOf);
  return weather.chances.reduce(
    (sum, chance, i) => sum + chance * chanceOfAtLeast(totals, dcOf(weather.from + i) * size),
    0,
  );
}

function assignmentOf(
  { name, duty, fate }: SailorState,
  { aboard, workers, exposed }: Crew,
  { ship }: Setup,
): Assignment {
  const member = aboard.find((one) => one.name === name);
  if (fate !== 'aboard' || !member) return { name, duty, notes: [] };
  const worker = workers.find((one) => one.member === member);
  const rests = !exposed.includes(member);
  const lacksGear = ship.gear && worker?.job.gear?.some((need) => !ship.gear?.some((item) => need.test(item)));
  const notes = compactLines(
    ...member.illnesses.map(
      ({ adjective, blocks }) => `${capitalise(adjective)}: ${formatList(blocks.map(capitalise))} rolls fail outright.`,
    ),
    rests && duty !== 'rest' && `Too ${member.isExhausted ? 'exhausted to work' : 'ill for this duty'}, so rests.`,
    worker && worker.role !== duty && 'Stands in as captain.',
  );
  const flag = lacksGear ? `Needs ${worker?.job.needs}, which the ship's gear lacks.` : undefined;
  return { name, duty: rests ? 'rest' : (worker?.role ?? duty), check: worker?.check, notes, flag };
}

export function outlookOf(setup: Setup, house: House, weather: Odds | undefined, state: State, crew: Crew): Outlook {
  const workers = crew.workers.length;
  const size = groupSize(house, workers);
  const chance = workers && weather && canSail(state) ? chanceOfPassing(crew, size, weather) : undefined;
  // Illness passes, so it is no reason to change the block.
  const isShort = setup.crew.filter(({ role }) => role !== 'passenger').length < size && (chance ?? 1) < 0.5;
  const remedy =
    house['group-dc'] === 'crew' ? 'Add hands to the block.' : 'Add hands, or the house rule group-dc: crew.';
  return {
    next: workers ? 'Resolve day' : 'Lie at anchor',
    odds:
      chance === undefined
        ? undefined
        : {
            chance,
            text: `${formatPercent(chance)} to pass today, with ${formatCount(workers, 'worker')}${setup.tables['weather'] ? ' (estimated)' : ''}`,
          },
    advice: isShort ? `The check is set for ${size} workers. ${remedy}` : undefined,
    assignments: state.crew.map((person) => assignmentOf(person, crew, setup)),
    effects: [],
    actions: canSail(state) ? ['anchor'] : [],
  };
}
