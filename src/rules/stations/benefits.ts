import type { Outcome } from '../../voyage/model/entry';
import { resolveEvent, type ResolvedEvent, rollEvent } from '../../voyage/engine/events';
import type { Supplies } from '../../voyage/model/ship';
import { hullChange, type State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import type { House } from './house';
import type { Marks } from './marks';
import type { Config } from './config';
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

/** Puts words to the cook's benefit. A meal from the GM's table also happens, since it may have effects. */
export function cookMeal(
  { setup, house: { meal } }: Config,
  { earned }: TravelCheck,
  supplies: Supplies,
  marks: Marks,
  roller: Roller,
): ResolvedEvent | undefined {
  if (!earned.includes('cook')) return void marks.set('meal');
  const rolled = setup.tables.meals && rollEvent(setup.tables.meals, roller, 'meal');
  const text = typeof meal === 'string' ? meal : meal?.[supplies];
  marks.set('meal', (rolled ?? resolveEvent({ text: text ?? '' }, roller, 'meal')).text);
  return rolled;
}

export const askEffect = ({ earned }: TravelCheck, roller: Roller): string =>
  earned.includes('other') ? roller.fill('', () => ({ label: 'other', title: 'The effect agreed at the table' })) : '';
