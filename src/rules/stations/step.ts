import { nextSailing, type Sailing, speedFactorOf } from '../../voyage/engine/tables/sailing';
import { MAX_DELAY } from '../../voyage/model/tables';
import { lineOfPairs, printPairs } from '../../text/pairs';
import { compassPoint } from '../../text/quantities';
import { roundPoint, turnCourse } from '../../voyage/model/route';
import type { Orders, StepResult } from '../../voyage/model/game';
import { roundDays, type State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { formatCount } from '../../text/format';
import { askEffect, carpentry, repairHull, serveMeal } from './benefits';
import { addForesight, encountersDue, playEncounters } from './encounters';
import { rollAstray, askWhereLost } from './lost';
import { Marks } from './marks';
import { type PreparedLeg, type Config, voyageWind } from './config';
import { SETTING_OUT, SuppliesDie, THE_LEG } from './supplies';
import { rollTravelCheck } from './travel-check';
import { courseOf, pointOfSail } from './wind';

/**
 * A leg with what the GM's tables hold in store for it. Turned off course, she has the way back to sail as well. At 0%
 * she lies still for its days, and then sails.
 */
function paceOf(
  planned: number,
  usualSpeed: number,
  { changes, turn }: Sailing,
): { km: number; speed: number; stillDays: number } {
  const km = planned * (1 + 2 * Math.abs(Math.sin((turn * Math.PI) / 360)));
  const slowest = km / (km / usualSpeed + MAX_DELAY);
  const factor = speedFactorOf(changes.filter(({ percent }) => percent > 0));
  const stillDays = Math.max(0, ...changes.map(({ percent, days }) => (percent ? 0 : days)));
  return { km, speed: Math.max(slowest, usualSpeed * factor), stillDays };
}

export function sailLeg(config: Config, leg: PreparedLeg, state: State, roller: Roller, orders: Orders): StepResult {
  const { house } = config;
  const waypoint = state.waypoints[state.leg] ?? state.position;
  const supplies = new SuppliesDie(state, roller);
  const marks = new Marks(state);

  // Setting out
  const knownWind = voyageWind(config, state);
  const prevailing = knownWind ?? config.rollWind(roller);
  const wind = leg.rollWind?.(roller) ?? prevailing;

  // Pace
  const { km: planned, heading } = courseOf(state, leg);
  const sailing = nextSailing(state, Infinity);
  const { km, speed, stillDays } = paceOf(planned, config.speed, sailing);
  const point = heading === undefined ? undefined : pointOfSail(house['points-of-sail'], wind, heading);
  const days = roundDays(stillDays + km / (speed * (point?.factor ?? 1)));
  roller.say(() => `Wind from ${compassPoint(wind)}${point ? `, ${point.name}` : ''}: ${formatCount(days, 'day')}.`);
  if (knownWind === undefined) supplies.roll(SETTING_OUT, false);

  // The travel check and its benefits
  const check = rollTravelCheck(house, config.party(state, orders), leg.dc, supplies.die !== 'empty', roller);
  const { members, totals, boost, earned, onCourse } = check;
  marks.setBenefits(earned, boost && 'inspire');
  const work = carpentry(house, check, leg.dc);
  const { hull, temporaryHull } = repairHull(state, work, roller);
  marks.set('healed', hull);
  const suppliesAtMeal = supplies.die;
  marks.set('agreed', askEffect(check, roller));

  // Supplies
  const careful = earned.includes('quartermaster');
  supplies.roll(THE_LEG, careful);
  for (const member of members) if (member.supplies) supplies.roll(member.supplies, careful);

  // Landfall, or lost
  const drift = onCourse ? undefined : rollAstray(roller);
  const position = roundPoint(drift === undefined ? waypoint : turnCourse(state.position, waypoint, drift));
  const status = !onCourse ? 'lost' : state.leg + 1 < state.waypoints.length ? 'under way' : 'arrived';
  marks.set('near', onCourse ? '' : askWhereLost(leg, roller));
  marks.set('wind', status === 'under way' && !leg.port ? prevailing : '');

  // Hazards and encounters
  const { skipped, own } = encountersDue(config, state);
  const encounters = own ? [...skipped, own] : skipped;

  const step: StepResult = {
    kind: 'step',
    outcome: {
      status: status === state.status ? undefined : status,
      days,
      position,
      leg: onCourse ? state.leg + 1 : undefined,
      hull,
      temporaryHull,
      supplies: supplies.change,
      marks: sailing.marks,
    },
    facts: () => ({
      'set-out': knownWind === undefined ? 'yes' : undefined,
      wind: compassPoint(wind),
      'point-of-sail': point?.name,
      km: Number(km.toFixed(2)),
      speed: Number(speed.toFixed(2)),
      factor: point?.factor,
      dc: leg.dc,
      checks: lineOfPairs(members.map(({ name }, index) => [name, totals[index] ?? 0])),
      'sailing-die': boost && printPairs([boost]),
      carpentry: work || undefined,
      drawn: lineOfPairs(supplies.record),
      drift,
      port: onCourse && leg.port ? 'yes' : undefined,
      encounter: encounters.length ? 'yes' : undefined,
    }),
  };
  const context = { setup: config.setup, before: state, roller };
  const fed = serveMeal(marks.addTo(step), house, check, suppliesAtMeal, context);
  return addForesight(config, playEncounters(fed, encounters, context), earned.includes('navigator') && !own, context);
}
