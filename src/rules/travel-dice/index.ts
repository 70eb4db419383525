import { defineRules, type Outlook, type Standing } from '../../voyage/rule-set';
import { whyIdle } from '../../voyage/shipmates';
import type { State } from '../../voyage/state';
import { canSail } from '../../voyage/steps';
import { spoken } from '../../voyage/told';
import { counted } from '../../voyage/words';
import { ROLES } from './company';
import { FACTS } from './facts';
import { HOUSE } from './house';
import { tellTravel } from './telling';
import { daysTrailed } from './trail';
import { travelOf } from './travel';

const piratesAstern = (days: number): Standing[] => [
  { title: 'Pirates astern', text: 'They follow, but do not attack.', icon: 'skull' },
  { title: 'The chase', text: `They give up in ${counted(days, 'day')}.`, icon: 'hourglass', secret: true },
];

const outlook = (state: State): Outlook => ({
  next: 'Roll travel',
  posts: state.crew.map((one) => ({ name: one.name, duty: one.duty, notes: spoken(whyIdle(one)) })),
  standing: canSail(state) && daysTrailed(state) ? piratesAstern(daysTrailed(state)) : [],
  actions: [],
});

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
  prepare: (setup, house) => ({ play: travelOf(setup, house), outlook, plannedDays: setup.days ?? 0 }),
  tell: tellTravel,
});
