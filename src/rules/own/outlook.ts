import { whyIdle } from '../../voyage/engine/crew';
import type { Assignment, Outlook } from '../../voyage/model/game';
import { roleModifier, withExhaustion } from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import { exhaustionOf, type SailorState, type State } from '../../voyage/model/state';

function assignmentOf({ crew, ruleNote, exhaustion }: Setup, person: SailorState, index: number): Assignment {
  const { name, duty } = person;
  const idle = whyIdle(person);
  const sailor = person.recruit ?? crew[index];
  const aptitude = ruleNote?.roles[duty]?.check;
  if (idle || !sailor || !aptitude) return { name, duty, notes: idle ? [idle] : [] };
  const check = withExhaustion(roleModifier(sailor, duty, aptitude), 'check', exhaustion, exhaustionOf(person));
  return { name, duty, check, notes: [] };
}

export const outlookOf = (setup: Setup, { crew }: State): Outlook => ({
  next: 'Resolve day',
  assignments: crew.map((person, index) => assignmentOf(setup, person, index)),
  effects: [],
  actions: [],
});
