import { oddsOfDice } from '../../dice/odds';
import { toKm } from '../../text/quantities';
import { daysToSail } from '../../voyage/engine/landfall';
import { defineRules } from '../../voyage/model/rule-set';
import type { Game } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import { DEFAULT_SPEED } from '../../voyage/model/ship';
import { eventCalling } from '../../voyage/model/tables';
import { anchorDay, type Config, rollWeather, sailDay } from './step';
import { FACTS } from './facts';
import { HOUSE, type House } from './house';
import { FULL_CREW, outlookOf } from './outlook';
import { ROLES } from './roles';
import { prepareCrew } from './crew';
import { estimateWeather, sailInOwnWeather } from './own-weather';
import { MAX_DC, MIN_DC, WEATHER_BY_DC } from './tables';
import { narrate } from './narration';

function prepare(setup: Setup, house: House): Game {
  const config: Config = {
    house,
    route: setup.route,
    weather: { name: 'Weather', dice: house['weather-dice'], rows: WEATHER_BY_DC },
    speed: setup.ship.speed ?? DEFAULT_SPEED,
    rowing: setup.ship.rowing,
    landfall: toKm(house.landfall, setup.scale.mapScale),
  };
  const crewOf = prepareCrew(setup);
  const weatherOdds = oddsOfDice(house['weather-dice']);
  const { weather: table } = setup.tables;
  const ownWeather = table && eventCalling(table);
  return {
    plannedDays: daysToSail(setup.route, config.speed),
    play(state, roller, { action, resting }) {
      const crew = crewOf(state.crew, resting);
      if (action === 'anchor' || !crew.workers.length)
        return anchorDay(config, state, crewOf(state.crew, resting, true), roller);
      return ownWeather
        ? sailInOwnWeather(ownWeather, config, { setup, before: state, roller }, (people, isAtAnchor) =>
            crewOf(people, resting, isAtAnchor),
          )
        : sailDay(config, state, crew, roller, rollWeather(config, roller));
    },
    outlook(state) {
      const odds = ownWeather ? estimateWeather(ownWeather, config, setup, state) : weatherOdds;
      return outlookOf(setup, house, odds, state, crewOf(state.crew));
    },
  };
}

export const crewCheck = defineRules({
  id: 'crew-check',
  title: 'Crew check',
  summary: 'A weather roll and a group check each day.',
  step: 'day',
  keys: ['distance', 'route', 'rations'],
  legKeys: ['port'],
  roles: ROLES,
  defaultRole: 'deck-hand',
  handRole: 'deck-hand',
  fullCrew: FULL_CREW,
  checkCrew: (crew) =>
    crew.some(({ role }) => role === 'captain')
      ? undefined
      : 'The crew has no captain. Give one of them role: captain.',
  tables: { weather: 'In place of the weather roll. Its DC column gives the day’s DC.' },
  tableDcs: { weather: [MIN_DC, MAX_DC] },
  actions: [{ id: 'anchor', title: 'Spend a day at anchor', icon: 'anchor', rolls: true }],
  risks: ['damage', 'wrecked', 'illness', 'adrift'],
  house: HOUSE,
  facts: FACTS,
  prepare,
  narrate,
});
