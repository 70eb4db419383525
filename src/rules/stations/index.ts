import { defineRules } from '../../voyage/model/rule-set';
import type { Game } from '../../voyage/model/game';
import { playAction, ACTIONS } from './actions';
import { addSkippedEncounters } from './encounters';
import { FACTS } from './facts';
import { HOUSE } from './house';
import { sailLeg } from './step';
import { findBearings } from './lost';
import { outlookOf } from './outlook';
import { type Config, configOf, legAhead } from './config';
import { CAPTAINS_ACTIONS, ROLES } from './roles';
import { narrate } from './narration';
import { pointOfSail, steadyWind } from './wind';

/** A wind that has yet to be rolled counts as a beam wind. */
const plannedDays = ({ legs, setup, house, speed }: Config): number =>
  legs.reduce((days, { km, heading, wind = setup.wind }) => {
    const from = steadyWind(wind);
    const isKnown = from !== undefined && heading !== undefined;
    return days + km / (speed * (isKnown ? pointOfSail(house['points-of-sail'], from, heading).factor : 1));
  }, 0);

const gameOf = (config: Config): Game => ({
  play(state, roller, orders) {
    if (orders.action !== undefined) return playAction(config, orders.action, state, roller);
    const leg = legAhead(config, state);
    // The block's route can be cut short under a ship that has passed its new end.
    if (!leg) return { kind: 'step', outcome: { status: 'arrived' }, facts: () => ({}) };
    return (state.status === 'lost' ? findBearings : sailLeg)(config, leg, state, roller, orders);
  },
  addSkipped: (step, before, roller) => addSkippedEncounters(config, step, { setup: config.setup, before, roller }),
  outlook: (state) => outlookOf(config, state),
  plannedDays: plannedDays(config),
});

export const stations = defineRules({
  id: 'stations',
  title: 'Stations',
  summary: 'A group check for each leg. Each success earns its station’s benefit.',
  step: 'leg',
  keys: ['distance', 'route', 'supplies', 'wind'],
  legKeys: ['wind', 'dc', 'port', 'encounter', 'nearby'],
  roles: ROLES,
  defaultRole: 'other',
  handRole: 'deck-hand',
  handRoles: ['deck-hand', 'passenger'],
  sailorActions: CAPTAINS_ACTIONS,
  checkCrew(crew) {
    const listed = crew.filter(({ hand }) => !hand);
    const idle = listed.find(({ role }) => role === 'deck-hand');
    if (idle) return `${idle.name} needs a station, such as rigger: under these rules only hands are deck-hands.`;
    if (listed.some(({ role }) => role !== 'passenger')) return undefined;
    return 'Nobody makes the travel check. List someone at a station under crew.';
  },
  tables: {
    meals: 'Rolled when the cook succeeds.',
    encounters: 'Rolled on each leg without an encounter of its own.',
  },
  actions: ACTIONS,
  risks: ['lost'],
  house: HOUSE,
  facts: FACTS,
  prepare: (setup, house) => gameOf(configOf(setup, house)),
  narrate,
});
