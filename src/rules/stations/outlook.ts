import { printDice } from '../../dice/expression';
import { compassPoint } from '../../text/quantities';
import { isInPort } from '../../voyage/model/course';
import type { Outlook, Assignment, ActiveEffect } from '../../voyage/model/game';
import { whyIdle } from '../../voyage/engine/crew';
import { isShipLost, type State } from '../../voyage/model/state';
import { canSail } from '../../voyage/engine/steps';
import { capitalise, formatCount, formatPercent } from '../../text/format';
import { openActions } from './actions';
import { markOf } from './marks';
import { chanceOfHalf, type Party, successesNeeded } from './crew';
import { type PreparedLeg, legAhead, type Config, voyageWind } from './config';
import { spendAction, STATION_IDS, STATIONS } from './roles';
import { courseOf, pointOfSail, steadyWind } from './wind';

/** The next leg's wind, unless it has yet to be rolled. */
const windAhead = (config: Config, leg: PreparedLeg, state: State): number | undefined =>
  leg.wind ? steadyWind(leg.wind) : (voyageWind(config, state) ?? steadyWind(config.setup.wind));

function windEffect({ house, speed }: Config, leg: PreparedLeg, state: State, wind: number): ActiveEffect {
  const { km, heading } = courseOf(state, leg);
  const point =
    heading === undefined || state.status === 'lost' ? undefined : pointOfSail(house['points-of-sail'], wind, heading);
  return {
    title: `Wind from ${compassPoint(wind)}`,
    text: point ? `Next leg: ${point.name}, ${formatCount(km / (speed * point.factor), 'day')}.` : '',
    icon: 'wind',
  };
}

function describeCarpentry(state: State): string {
  const healed = markOf(state, 'healed');
  return healed ? `${healed} hull healed.` : `${state.temporaryHull || 'No'} temporary hull left for this leg.`;
}

/** What the navigator has foreseen stands in place of the benefit that showed it. */
const benefitEffects = ({ house }: Config, state: State): ActiveEffect[] =>
  STATION_IDS.filter((id) => markOf(state, id) && !(id === 'navigator' && markOf(state, 'foreseen'))).map((id) => {
    const { benefit, effect, icon, once } = STATIONS[id];
    const words = id === 'cook' ? markOf(state, 'meal') : id === 'other' ? markOf(state, 'agreed') : undefined;
    const spent = markOf(state, id) === 'spent';
    return {
      title: capitalise(benefit) + (id === 'inspire' ? ` (${printDice(house['sailing-die'])})` : ''),
      text: id === 'carpenter' ? describeCarpentry(state) : (words ?? effect),
      markdown: words !== undefined,
      icon,
      spend: once && !spent ? spendAction(id) : undefined,
      spent,
    };
  });

function placeEffects(config: Config, state: State): ActiveEffect[] {
  const near = markOf(state, 'near');
  const foreseen = markOf(state, 'foreseen');
  const effects: ActiveEffect[] = [];
  if (near) effects.push({ title: 'Near', text: near, icon: 'map-pin', secret: isShipLost(state) });
  if (canSail(state) && isInPort(config.setup.route, state))
    effects.push({ title: 'In port', text: 'The next leg sets out anew.', icon: 'warehouse' });
  // The navigator has earned this, so the players see it too.
  if (foreseen) effects.push({ title: 'Foreseen', text: foreseen, markdown: true, icon: 'telescope' });
  return effects;
}

function assignmentsOf(party: Party, state: State): Assignment[] {
  const members = new Map(party[party.usualAction].map((member) => [member.name, member]));
  return state.crew.map((person) => {
    const { name, duty } = person;
    const member = members.get(name);
    const idle = whyIdle(person);
    const check =
      state.status !== 'lost' ? member?.check : party.finder?.name === name ? party.finder.check : undefined;
    const flag = member?.supplies && state.supplies === 'empty' ? 'Earns nothing without supplies.' : undefined;
    return { name, duty, check, notes: idle ? [idle] : [], flag };
  });
}

function oddsOf(party: Party, { dc }: PreparedLeg, isLost: boolean): Outlook['odds'] {
  if (isLost) {
    const chance = party.finder ? chanceOfHalf([party.finder.check], dc) : 0;
    return { chance, text: `${formatPercent(chance)} to find the way, at DC ${dc}` };
  }
  const checks = party[party.usualAction].map(({ check }) => check);
  const chance = chanceOfHalf(checks, dc);
  const needs = `${successesNeeded(checks.length)} of ${checks.length} at DC ${dc}`;
  return { chance, text: `${formatPercent(chance)} to hold the course, with ${needs}` };
}

export function outlookOf(config: Config, state: State): Outlook {
  const party = config.party(state);
  const leg = canSail(state) ? legAhead(config, state) : undefined;
  const wind = leg && windAhead(config, leg, state);
  const isLost = state.status === 'lost';
  return {
    next: isLost ? 'Find bearings' : 'Resolve leg',
    odds: leg && oddsOf(party, leg, isLost),
    advice: leg && state.supplies === 'empty' ? 'Resupply in port or at anchor.' : undefined,
    assignments: assignmentsOf(party, state),
    effects: [
      ...(leg && wind !== undefined ? [windEffect(config, leg, state, wind)] : []),
      ...placeEffects(config, state),
      ...benefitEffects(config, state),
    ],
    actions: openActions(config, state),
    wind,
  };
}
