// Whether the condition of a row holds.
import { looseKey } from '../../../text/keys';
import { isInPort, regionOf } from '../../model/course';
import { monthOfDay } from '../../model/dates';
import { extend } from '../../model/extend';
import { dayOf, lastDayTried } from '../../model/state';
import type { Comparison, ConditionalRow, Term } from '../../model/tables';
import type { RunningStep, Scope } from './running-step';

const COMPARISONS: Record<Comparison, readonly number[]> = {
  '<': [-1],
  '<=': [-1, 0],
  '=': [0],
  '>=': [0, 1],
  '>': [1],
};
const COMPARED = { label: 'own:when', title: 'A roll in a condition' };

export const dayReached = ({ before, step }: RunningStep): number => dayOf(before.elapsed + (step.outcome.days ?? 0));

export const isDated = ({ type, not }: Term): boolean => !not && (type === 'day' || type === 'every');

/** It holds now and then, and not for as long as some state of affairs lasts. */
export const isOccasional = (term: Term): boolean =>
  term.type === 'compare'
    ? [term.left, term.right].some((amount) => amount.flat().some((factor) => typeof factor === 'object'))
    : !term.not && ['chance', 'day', 'every', 'new leg'].includes(term.type);

/** Goes down a table's rows once, remembering what `otherwise` needs. */
export class ConditionWalk {
  private hasHappened = false;

  constructor(
    private readonly run: RunningStep,
    private readonly scope: Scope,
  ) {}

  /** The days up to `tried` have had their turn. */
  holds({ when }: ConditionalRow, tried = lastDayTried(this.run.before)): boolean {
    const holds = when.every((term) => this.termHolds(term, tried) !== term.not);
    const startsAnew = when.every(({ type, not }) => !not && (type === 'always' || type === 'otherwise'));
    this.hasHappened = !startsAnew && (this.hasHappened || holds);
    return holds;
  }

  private termHolds(term: Term, tried: number): boolean {
    const { run, scope } = this;
    const { before, setup } = run;
    switch (term.type) {
      case 'always':
        return true;
      case 'otherwise':
        return !this.hasHappened;
      case 'chance':
        return run.roller.roll({ label: 'own:chance', title: term.title, dice: term.die, secret: true }) <= term.atMost;
      case 'day':
      case 'every': {
        const reached = dayReached(run);
        const day = term.type === 'day' ? term.days : reached - (reached % term.days);
        const isDue = tried < day && day <= reached;
        if (isDue) run.step = extend(run.step, { dayTried: Math.max(day, run.step.dayTried ?? 0) });
        return isDue;
      }
      case 'compare': {
        const difference = run.evaluate(term.left, scope, COMPARED) - run.evaluate(term.right, scope, COMPARED);
        return COMPARISONS[term.is].includes(Math.sign(difference));
      }
      case 'region':
        return term.names.includes(regionOf(setup.route, before) ?? '');
      case 'month': {
        const today = Math.max(1, Math.min(dayOf(before.elapsed) + 1, dayReached(run)));
        return setup.departs !== undefined && term.names.includes(looseKey(monthOfDay(setup.departs, today)));
      }
      case 'new leg':
        return run.step.kind === 'step' && before.isNewLeg;
      case 'in port':
        return isInPort(setup.route, run.now);
    }
  }
}
