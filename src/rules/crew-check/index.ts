import { oddsOfDice } from '../../dice/odds';
import { toKm } from '../../text/quantities';
import { lengthOf } from '../../voyage/model/route';
import { defineRules } from '../../voyage/model/rule-set';
import type { Game } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import { DEFAULT_SPEED } from '../../voyage/model/ship';

import { anchorDay, type Crossing, sailDay } from './day';
import { FACTS } from './facts';
import { HOUSE, type House } from './house-rules';
import { FULL_CREW, outlookOf } from './outlook';
import { ROLES } from './roles';
import { musterOf } from './roster';
import { WEATHER_BY_DC } from './weather';
import { tellDay } from './wording';

function prepare(setup: Setup, house: House): Game {
  const crossing: Crossing = {
    house,
    weatherTable: { name: 'Weather', dice: house['weather-dice'], rows: WEATHER_BY_DC },
    speed: setup.ship.speed ?? DEFAULT_SPEED,
    rowing: setup.ship.rowing,
    landfall: toKm(house.landfall, setup.scale.mapScale),
  };
  const muster = musterOf(setup);
  const weatherOdds = oddsOfDice(house['weather-dice']);
  return {
    plannedDays: Math.ceil(lengthOf(setup.route) / crossing.speed - 0.001),
    play(state, table, { action, resting }) {
      const roster = muster(state.crew, resting);
      return action === 'anchor' || !roster.workers.length
        ? anchorDay(crossing, state, muster(state.crew, resting, true), table)
        : sailDay(crossing, state, roster, table);
    },
    outlook: (state) => outlookOf(setup, house, weatherOdds, state, muster(state.crew)),
  };
}

export const crewCheck = defineRules({
  id: 'crew-check',
  title: 'Crew check',
  summary: 'A weather roll and a group check each day.',
  step: 'day',
  keys: ['distance', 'route', 'rations'],
  legKeys: [],
  roles: ROLES,
  defaultRole: 'deck-hand',
  handRole: 'deck-hand',
  fullCrew: FULL_CREW,
  checkCrew: (crew) =>
    crew.some(({ role }) => role === 'captain')
      ? undefined
      : 'The crew has no captain. Give one of them role: captain.',
  tables: {},
  actions: [{ id: 'anchor', title: 'Spend a day at anchor', icon: 'anchor', rolls: true }],
  risks: ['damage', 'wrecked', 'illness', 'adrift'],
  house: HOUSE,
  facts: FACTS,
  prepare,
  narrate: tellDay,
});
