import type { Outcome } from '../../voyage/model/entry';
import { parseDice } from '../../dice/expression';
import { playEvent } from '../../voyage/engine/tables/play';
import type { StepContext } from '../../voyage/engine/tables/running-step';
import type { StepResult } from '../../voyage/model/game';
import { eventCalling } from '../../voyage/model/tables';
import type { Supplies } from '../../voyage/model/ship';
import { hullChange, type State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import type { House } from './house';
import { Marks } from './marks';
import { GRADE, type TravelCheck } from './travel-check';

/** The hull that the best of the carpenters' work is worth. */
export function carpentry(house: House, { members, totals, earned }: TravelCheck, dc: number): number {
  if (!earned.includes('carpenter')) return 0;
  return members.reduce((best, { station, sailor }, index) => {
    const margin = (totals[index] ?? 0) - dc;
    if (station !== 'carpenter' || margin < 0) return best;
    return Math.max(best, sailor.proficiency * (house.carpenter === 'graded' ? 1 + Math.floor(margin / GRADE) : 1));
  }, 0);
}

/** Heals the hull, or shores it up. Either way the last leg's temporary hull is gone. */
export function repairHull(state: State, work: number, roller: Roller): Pick<Outcome, 'hull' | 'temporaryHull'> {
  const isWhole = state.hull === state.plan.hull;
  const heals =
    work > 0 &&
    roller.choose(isWhole ? 'temporary' : 'heal', () => ({
      label: 'carpenter',
      title: "The carpenter's work",
      options: [
        { id: 'heal', title: `Heal up to ${work} hull` },
        { id: 'temporary', title: `${work} temporary hull for this leg` },
      ],
      unasked: isWhole,
    })) === 'heal';
  return {
    hull: heals ? hullChange(state, work).hull : undefined,
    temporaryHull: (heals ? 0 : work) - state.temporaryHull || undefined,
  };
}

const rollInlineDice = (text: string, roller: Roller): string =>
  text.replace(/`dice: *([^`]+)`/gi, (code, expression: string) => {
    const dice = parseDice(expression);
    return typeof dice === 'string'
      ? code
      : String(roller.roll({ label: 'meal:dice', title: 'How many', dice, secret: true }));
  });

/** Puts words to the cook's benefit. A meal from the GM's table is also played, since it may have effects. */
export function serveMeal(
  step: StepResult,
  { meal }: House,
  { earned }: TravelCheck,
  supplies: Supplies,
  context: StepContext,
): StepResult {
  const marks = new Marks(context.before);
  const table = earned.includes('cook') && context.setup.tables.meals;
  const served = table ? playEvent(step, eventCalling(table), context, { label: 'meal' }) : step;
  const text = typeof meal === 'string' ? meal : meal?.[supplies];
  if (table) marks.set('meal', served.report?.aloud[0] || served.report?.event[0]);
  else marks.set('meal', earned.includes('cook') ? rollInlineDice(text ?? '', context.roller) : '');
  return marks.addTo(served);
}

export const askEffect = ({ earned }: TravelCheck, roller: Roller): string =>
  earned.includes('other') ? roller.fill('', () => ({ label: 'other', title: 'The effect agreed at the table' })) : '';
