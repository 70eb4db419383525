// The GM's own rules, which a rule note gives.
import { daysToSail, LANDFALL } from '../../voyage/engine/landfall';
import { toKm } from '../../text/quantities';
import type { HouseOf } from '../../voyage/model/fields';
import type { Game } from '../../voyage/model/game';
import { defineRules, type RuleSet } from '../../voyage/model/rule-set';
import type { Setup } from '../../voyage/model/setup';
import { speedOf } from '../../voyage/model/ship';
import { FACTS } from './facts';
import { narrate } from './narration';
import { outlookOf } from './outlook';
import { playDay } from './step';

const HOUSE = { landfall: LANDFALL };

export const paceOf = ({ ship, ruleNote }: Setup): number => ship.speed ?? ruleNote?.pace ?? speedOf(ship);

function prepare(setup: Setup, house: HouseOf<typeof HOUSE>): Game {
  const config = { pace: paceOf(setup), landfall: toKm(house.landfall, setup.scale.mapScale) };
  return {
    plannedDays: setup.days ?? daysToSail(setup.route, config.pace),
    play: (before, roller) => playDay(config, { setup, before, roller }),
    outlook: (state) => outlookOf(setup, state),
  };
}

/** What every rule note has in common, which is all that its log needs. */
export const ownRules = defineRules({
  id: 'own',
  title: 'Your own rules',
  summary: 'A procedure that you write as a note of tables.',
  step: 'day',
  keys: ['distance', 'route', 'days', 'rations'],
  legKeys: ['port'],
  roles: {
    crew: { title: 'Crew', shared: true, help: 'Works the ship, with no post of their own.' },
    passenger: { title: 'Passenger', shared: true, help: 'Has no duty.' },
  },
  defaultRole: 'crew',
  handRole: 'crew',
  tables: {},
  actions: [],
  risks: [],
  house: HOUSE,
  facts: FACTS,
  prepare,
  narrate,
});

/** The rules of one note. Its roles come before those that every note has, and may take their place. */
export const rulesOfNote = (name: string, roles: RuleSet['roles']): RuleSet => ({
  ...ownRules,
  name,
  title: name,
  roles: { ...roles, ...ownRules.roles, ...roles },
});
