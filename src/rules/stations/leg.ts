import type { Status } from '../../voyage/model/entry';
import { addEvent } from '../../voyage/engine/events';
import { lineOfPairs, printPairs } from '../../text/pairs';
import { compassPoint } from '../../text/quantities';
import { roundPoint, turnCourse } from '../../voyage/model/route';
import type { Orders, StepResult } from '../../voyage/model/game';
import { roundDays, type State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { formatCount } from '../../text/format';
import { agreedEffect, carpentry, cookMeal, repairs } from './benefits';
import { meet } from './encounters';
import { rollAstray, whereLost } from './lost';
import { Marking } from './marks';
import { type ChartedLeg, type Passage, voyageWind } from './passage';
import { SETTING_OUT, Stores, THE_LEG } from './supplies';
import { travelCheck } from './travel-check';
import { courseOf, pointOfSail } from './wind';

export function sailLeg(passage: Passage, leg: ChartedLeg, state: State, table: Roller, orders: Orders): StepResult {
  const { house } = passage;
  const waypoint = state.waypoints[state.leg] ?? state.position;
  const stores = new Stores(state, table);
  const marks = new Marking(state);

  // Setting out
  const settled = voyageWind(passage, state);
  const prevailing = settled ?? passage.settleWind(table);
  const wind = leg.settleWind?.(table) ?? prevailing;

  // Pace
  const { km, heading } = courseOf(state, leg);
  const point = heading === undefined ? undefined : pointOfSail(house['points-of-sail'], wind, heading);
  const days = roundDays(km / (passage.speed * (point?.factor ?? 1)));
  table.say(() => `Wind from ${compassPoint(wind)}${point ? `, ${point.name}` : ''}: ${formatCount(days, 'day')}.`);
  if (settled === undefined) stores.draw(SETTING_OUT, false);

  // The travel check and its benefits
  const check = travelCheck(house, passage.party(state, orders), leg.dc, stores.die !== 'empty', table);
  const { rollers, totals, boost, earned, onCourse } = check;
  marks.setBenefits(earned, boost && 'inspire');
  const work = carpentry(house, check, leg.dc);
  const { hull, temporaryHull } = repairs(state, work, table);
  const meal = cookMeal(passage, check, stores.die, marks, table);
  marks.set('agreed', agreedEffect(check, table));

  // Supplies
  const careful = earned.includes('quartermaster');
  stores.draw(THE_LEG, careful);
  for (const { draw } of rollers) if (draw) stores.draw(draw, careful);

  // Landfall, or lost
  const drift = onCourse ? undefined : rollAstray(table);
  const position = roundPoint(drift === undefined ? waypoint : turnCourse(state.position, waypoint, drift));
  const status: Status = !onCourse ? 'lost' : state.leg + 1 < passage.legs.length ? 'under way' : 'arrived';
  marks.set('near', onCourse ? '' : whereLost(leg, table));
  marks.set('missed-leg', onCourse ? '' : state.leg + 1);
  marks.set('wind', status === 'under way' && !leg.port ? prevailing : '');

  // Hazards and encounters
  const encounter = meet(passage, state, earned.includes('navigator'), marks, table);

  const sailed: StepResult = {
    kind: 'step',
    outcome: {
      status: status === state.status ? undefined : status,
      days,
      position,
      leg: onCourse ? state.leg + 1 : undefined,
      hull,
      temporaryHull,
      supplies: stores.change,
      marks: marks.changed,
    },
    facts: () => ({
      'set-out': settled === undefined ? 'yes' : undefined,
      wind: compassPoint(wind),
      'point-of-sail': point?.name,
      km: Number(km.toFixed(2)),
      speed: Number(passage.speed.toFixed(2)),
      factor: point?.factor,
      dc: leg.dc,
      checks: lineOfPairs(rollers.map(({ name }, index) => [name, totals[index] ?? 0])),
      'sailing-die': boost && printPairs([boost]),
      carpentry: work || undefined,
      drawn: lineOfPairs(stores.record),
      drift,
      port: onCourse && leg.port ? 'yes' : undefined,
      encounter: encounter && 'yes',
    }),
  };
  const fed = meal ? addEvent(sailed, state, meal) : sailed;
  return encounter ? addEvent(fed, state, encounter) : fed;
}
