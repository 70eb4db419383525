import { isInPort } from '../../voyage/model/course';
import type { Entry } from '../../voyage/model/entry';
import { parseWholeNumber } from '../../voyage/model/fields';
import { parsePairs, printPairs } from '../../text/pairs';
import type { Action } from '../../voyage/model/rule-set';
import type { StepResult } from '../../voyage/model/game';
import { SUPPLIES } from '../../voyage/model/ship';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { Marks, markOf } from './marks';
import type { Config } from './config';
import { rollSailingDie } from './sailing-die';
import { SPEND_ACTIONS, spendAction, STATION_IDS, type StationId, STATIONS } from './roles';
import { AN_ENCOUNTER, SuppliesDie } from './supplies';

export const ACTIONS: readonly Action[] = [
  { id: 'drain', title: 'Log a draining encounter', icon: 'swords', rolls: true },
  { id: 'port', title: 'Stay in port', icon: 'warehouse', asks: true },
  { id: 'anchor', title: 'Drop anchor', icon: 'anchor', asks: true },
  ...SPEND_ACTIONS,
];

/** The last leg's encounter is played after the click that arrives, so benefits outlast arrival. */
export function openActions(config: Config, state: State): string[] {
  if (state.status === 'planned' || state.status === 'wrecked') return [];
  return [
    ...(state.supplies === 'empty' ? [] : ['drain']),
    ...(state.status === 'arrived' ? [] : [isInPort(config.setup.route, state) ? 'port' : 'anchor']),
    ...STATION_IDS.filter((id) => STATIONS[id].once && markOf(state, id) === 'earned').map(spendAction),
  ];
}

export const spentBy = (action?: string): StationId | undefined => STATION_IDS.find((id) => spendAction(id) === action);

const spend = ({ house }: Config, id: StationId, roller: Roller): StepResult => {
  const rolled = id === 'inspire' ? rollSailingDie(house, roller) : undefined;
  return { kind: 'action', outcome: { marks: [[id, 'spent']] }, facts: () => ({ rolled }) };
};

function drain(state: State, roller: Roller): StepResult {
  const supplies = new SuppliesDie(state, roller);
  supplies.roll(AN_ENCOUNTER, markOf(state, 'quartermaster') === 'earned');
  return {
    kind: 'action',
    outcome: { supplies: supplies.change },
    facts: () => ({ drawn: printPairs(supplies.record) }),
  };
}

const readDays = (text: string): number | string => parseWholeNumber(text, 0, 3650, /^days?$/);

const USUAL_STAY = '1';

/** The length of a stay as the GM gave it. The outcome's days also hold what events cost. */
export function daysChosen({ chose = '' }: Entry): number {
  const [[typed] = [USUAL_STAY]] = parsePairs(new Map(parsePairs(chose)).get('days') ?? '') ?? [];
  return Number(readDays(typed)) || 0;
}

/** A port or an anchorage ends one voyage, so the next leg sets out anew. */
function stay(state: State, inPort: boolean, roller: Roller): StepResult {
  const days = roller.fill(USUAL_STAY, () => ({
    label: 'days',
    title: inPort ? 'Days in port' : 'Days at anchor',
    refuse: (text) => [readDays(text)].find((read) => typeof read === 'string'),
  }));
  const aboard = state.supplies ?? 'empty';
  const restocked = SUPPLIES.find((die) => die === aboard || (inPort && die === state.plan.supplies));
  const chosen = roller.choose(restocked ?? aboard, () => ({
    label: 'supplies',
    title: 'The supplies die on leaving',
    options: SUPPLIES.map((id) => ({ id, title: id })),
  }));
  const marks = new Marks(state);
  marks.set('wind');
  return {
    kind: 'action',
    inPort,
    outcome: {
      days: Number(readDays(days)) || undefined,
      supplies: SUPPLIES.find((die) => die === chosen && die !== aboard),
      marks: marks.changed,
    },
    facts: () => ({}),
  };
}

export function playAction(config: Config, action: string, state: State, roller: Roller): StepResult {
  const spent = spentBy(action);
  if (spent) return spend(config, spent, roller);
  return action === 'drain' ? drain(state, roller) : stay(state, action === 'port', roller);
}
