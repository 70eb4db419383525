import type { Entry } from '../../voyage/model/entry';
import { parseWholeNumber } from '../../voyage/model/fields';
import { parsePairs, printPairs } from '../../text/pairs';
import type { Action } from '../../voyage/model/rule-set';
import type { StepResult } from '../../voyage/model/game';
import { SUPPLIES } from '../../voyage/model/ship';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { Marking, markOf } from './marks';
import { isInPort, type Passage } from './passage';
import { rollSailingDie } from './sailing-die';
import { SPENDING, spendingOf, STATION_IDS, type StationId, STATIONS } from './stations';
import { AN_ENCOUNTER, Stores } from './supplies';

export const ACTIONS: readonly Action[] = [
  { id: 'drain', title: 'Log a draining encounter', icon: 'swords', rolls: true },
  { id: 'port', title: 'Stay in port', icon: 'warehouse', asks: true },
  { id: 'anchor', title: 'Drop anchor', icon: 'anchor', asks: true },
  ...SPENDING,
];

/** The last leg's encounter is played after the click that arrives, so benefits outlast arrival. */
export function openActions(passage: Passage, state: State): string[] {
  if (state.status === 'planned' || state.status === 'wrecked') return [];
  return [
    ...(state.supplies === 'empty' ? [] : ['drain']),
    ...(state.status === 'arrived' ? [] : [isInPort(passage, state) ? 'port' : 'anchor']),
    ...STATION_IDS.filter((id) => STATIONS[id].once && markOf(state, id) === 'earned').map(spendingOf),
  ];
}

export const spentBy = (action?: string): StationId | undefined => STATION_IDS.find((id) => spendingOf(id) === action);

const spend = ({ house }: Passage, id: StationId, table: Roller): StepResult => {
  const rolled = id === 'inspire' ? rollSailingDie(house, table) : undefined;
  return { kind: 'action', outcome: { marks: [[id, 'spent']] }, facts: () => ({ rolled }) };
};

function drain(state: State, table: Roller): StepResult {
  const stores = new Stores(state, table);
  stores.draw(AN_ENCOUNTER, markOf(state, 'quartermaster') === 'earned');
  return {
    kind: 'action',
    outcome: { supplies: stores.change },
    facts: () => ({ drawn: printPairs(stores.record) }),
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
function stay(state: State, inPort: boolean, table: Roller): StepResult {
  const days = table.fill(USUAL_STAY, () => ({
    label: 'days',
    title: inPort ? 'Days in port' : 'Days at anchor',
    refuse: (text) => [readDays(text)].find((read) => typeof read === 'string'),
  }));
  const aboard = state.supplies ?? 'empty';
  const restocked = SUPPLIES.find((die) => die === aboard || (inPort && die === state.plan.supplies));
  const chosen = table.choose(restocked ?? aboard, () => ({
    label: 'supplies',
    title: 'The supplies die on leaving',
    options: SUPPLIES.map((id) => ({ id, title: id })),
  }));
  const marks = new Marking(state);
  marks.set('wind');
  return {
    kind: 'action',
    outcome: {
      days: Number(readDays(days)) || undefined,
      supplies: SUPPLIES.find((die) => die === chosen && die !== aboard),
      marks: marks.changed,
    },
    facts: () => ({}),
  };
}

export function act(passage: Passage, action: string, state: State, table: Roller): StepResult {
  const spent = spentBy(action);
  if (spent) return spend(passage, spent, table);
  return action === 'drain' ? drain(state, table) : stay(state, action === 'port', table);
}
