import type { Outlook, ActiveEffect } from '../../voyage/model/game';
import { whyIdle } from '../../voyage/engine/crew';
import type { State } from '../../voyage/model/state';
import { canSail } from '../../voyage/engine/steps';
import { compactLines } from '../../voyage/narration/lines';
import { formatCount } from '../../text/format';
import { daysShadowed } from './marks';

const piratesAstern = (days: number): ActiveEffect[] => [
  { title: 'Pirates astern', text: 'They follow, but do not attack.', icon: 'skull' },
  { title: 'The chase', text: `They give up in ${formatCount(days, 'day')}.`, icon: 'hourglass', secret: true },
];

export const outlook = (state: State): Outlook => ({
  next: 'Roll travel',
  assignments: state.crew.map((one) => ({ name: one.name, duty: one.duty, notes: compactLines(whyIdle(one)) })),
  effects: canSail(state) && daysShadowed(state) ? piratesAstern(daysShadowed(state)) : [],
  actions: [],
});
