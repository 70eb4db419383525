import { printDice } from '../../dice/expression';
import { compassPoint } from '../../text/quantities';
import type { Outlook, Assignment, ActiveEffect } from '../../voyage/model/game';
import { whyIdle } from '../../voyage/engine/active-sailors';
import type { State } from '../../voyage/model/state';
import { canSail } from '../../voyage/engine/steps';
import { capitalise, formatCount, formatPercent } from '../../text/format';
import { openActions } from './actions';
import { markOf } from './marks';
import { chanceOfHalf, type Party, successesNeeded } from './party';
import { type ChartedLeg, isInPort, type Passage, voyageWind } from './passage';
import { spendingOf, STATION_IDS, STATIONS } from './stations';
import { courseOf, pointOfSail, steadyWind } from './wind';

/** The next leg's wind, unless it has yet to be rolled. */
const windAhead = (passage: Passage, leg: ChartedLeg, state: State): number | undefined =>
  leg.wind ? steadyWind(leg.wind) : (voyageWind(passage, state) ?? steadyWind(passage.setup.wind));

function windStanding({ house, speed }: Passage, leg: ChartedLeg, state: State, wind: number): ActiveEffect {
  const { km, heading } = courseOf(state, leg);
  const point =
    heading === undefined || state.status === 'lost' ? undefined : pointOfSail(house['points-of-sail'], wind, heading);
  return {
    title: `Wind from ${compassPoint(wind)}`,
    text: point ? `Next leg: ${point.name}, ${formatCount(km / (speed * point.factor), 'day')}.` : '',
    icon: 'wind',
  };
}

const benefits = ({ house }: Passage, state: State): ActiveEffect[] =>
  STATION_IDS.filter((id) => markOf(state, id)).map((id) => {
    const { benefit, effect, icon, once } = STATIONS[id];
    const words = id === 'cook' ? markOf(state, 'meal') : id === 'other' ? markOf(state, 'agreed') : undefined;
    const spent = markOf(state, id) === 'spent';
    return {
      title: capitalise(benefit) + (id === 'inspire' ? ` (${printDice(house['sailing-die'])})` : ''),
      text: words ?? effect,
      markdown: words !== undefined,
      icon,
      spend: once && !spent ? spendingOf(id) : undefined,
      spent,
    };
  });

function whereabouts(passage: Passage, state: State): ActiveEffect[] {
  const near = markOf(state, 'near');
  const foreseen = markOf(state, 'foreseen');
  const standing: ActiveEffect[] = [];
  if (near) standing.push({ title: 'Near', text: near, icon: 'map-pin', secret: state.status === 'lost' });
  if (canSail(state) && isInPort(passage, state))
    standing.push({ title: 'In port', text: 'The next leg sets out anew.', icon: 'warehouse' });
  // The navigator has earned this, so the players see it too.
  if (foreseen) standing.push({ title: 'Foreseen', text: foreseen, markdown: true, icon: 'telescope' });
  return standing;
}

function postsOf(party: Party, state: State): Assignment[] {
  const rollers = new Map(party[party.usualAction].map((roller) => [roller.name, roller]));
  return state.crew.map((condition) => {
    const { name, duty } = condition;
    const roller = rollers.get(name);
    const idle = whyIdle(condition);
    const check =
      state.status !== 'lost' ? roller?.check : party.finder?.name === name ? party.finder.check : undefined;
    const flag = roller?.draw && state.supplies === 'empty' ? 'Earns nothing without supplies.' : undefined;
    return { name, duty, check, notes: idle ? [idle] : [], flag };
  });
}

function oddsOf(party: Party, { dc }: ChartedLeg, isLost: boolean): Outlook['odds'] {
  if (isLost) {
    const chance = party.finder ? chanceOfHalf([party.finder.check], dc) : 0;
    return { chance, text: `${formatPercent(chance)} to find the way, at DC ${dc}` };
  }
  const checks = party[party.usualAction].map(({ check }) => check);
  const chance = chanceOfHalf(checks, dc);
  const needs = `${successesNeeded(checks.length)} of ${checks.length} at DC ${dc}`;
  return { chance, text: `${formatPercent(chance)} to hold the course, with ${needs}` };
}

export function outlookOf(passage: Passage, state: State): Outlook {
  const party = passage.party(state);
  const leg = canSail(state) ? passage.legs[state.leg] : undefined;
  const wind = leg && windAhead(passage, leg, state);
  const isLost = state.status === 'lost';
  return {
    next: isLost ? 'Find bearings' : 'Resolve leg',
    odds: leg && oddsOf(party, leg, isLost),
    advice: leg && state.supplies === 'empty' ? 'Resupply in port or at anchor.' : undefined,
    assignments: postsOf(party, state),
    effects: [
      ...(leg && wind !== undefined ? [windStanding(passage, leg, state, wind)] : []),
      ...whereabouts(passage, state),
      ...benefits(passage, state),
    ],
    actions: openActions(passage, state),
    wind,
  };
}
