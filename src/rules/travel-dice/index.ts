import { defineRules } from '../../voyage/model/rule-set';
import type { Outlook, ActiveEffect } from '../../voyage/model/game';
import { whyIdle } from '../../voyage/engine/active-sailors';
import type { State } from '../../voyage/model/state';
import { canSail } from '../../voyage/engine/steps';
import { compactLines } from '../../voyage/narration/lines';
import { formatCount } from '../../text/format';
import { ROLES } from './company';
import { FACTS } from './facts';
import { HOUSE } from './house';
import { tellTravel } from './telling';
import { daysTrailed } from './trail';
import { travelOf } from './travel';

const piratesAstern = (days: number): ActiveEffect[] => [
  { title: 'Pirates astern', text: 'They follow, but do not attack.', icon: 'skull' },
  { title: 'The chase', text: `They give up in ${formatCount(days, 'day')}.`, icon: 'hourglass', secret: true },
];

const outlook = (state: State): Outlook => ({
  next: 'Roll travel',
  assignments: state.crew.map((one) => ({ name: one.name, duty: one.duty, notes: compactLines(whyIdle(one)) })),
  effects: canSail(state) && daysTrailed(state) ? piratesAstern(daysTrailed(state)) : [],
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
  narrate: tellTravel,
});
