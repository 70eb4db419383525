import { defineRules } from '../../voyage/model/rule-set';
import { ROLES } from './roles';
import { FACTS } from './facts';
import { HOUSE } from './house';
import { outlook } from './outlook';
import { narrate } from './narration';
import { prepareStep } from './step';

export const travelDice = defineRules({
  id: 'travel-dice',
  title: 'Travel dice',
  summary: 'An event roll, with the voyage counted in days.',
  step: 'roll',
  keys: ['days', 'rations'],
  legKeys: [],
  roles: ROLES,
  defaultRole: 'crew',
  handRole: 'crew',
  handRoles: ['crew', 'passenger'],
  hasNoChecks: true,
  tables: {
    creatures: 'Rolled when a sea creature attacks.',
    dreams: 'Rolled when a character dreams.',
    storm: 'In place of the storm table.',
    pirates: 'In place of the pirate table.',
    fog: 'In place of the fog table.',
  },
  actions: [],
  risks: ['halted', 'illness'],
  house: HOUSE,
  facts: FACTS,
  prepare: (setup, house) => ({ play: prepareStep(setup, house), outlook, plannedDays: setup.days ?? 0 }),
  narrate,
});
