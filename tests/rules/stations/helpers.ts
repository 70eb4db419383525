import { parsePairs } from '../../../src/text/pairs';
import { leg, sailor, step, voyageOf } from '../../voyage/playing';

export const PARTY = [
  sailor('Mira', 'captain', { bonus: 5 }),
  sailor('Tam', 'lookout', { bonus: 4 }),
  sailor('Ives', 'cook', { bonus: 3 }),
  sailor('Bex', 'quartermaster', { bonus: 4 }),
  sailor('Jory', 'pilot', { bonus: 2 }),
];

export const from = (degrees) => [{ from: degrees, weight: 1 }];

/** North to Skerry, south-east to Long Reef, west to Gull Rock. Each argument adds to its leg. */
export const route = (first = {}, second = {}, third = {}) => [
  leg(300, { to: { text: 'Skerry' }, heading: 0, ...first }),
  leg(375, { to: { text: 'Long Reef' }, heading: 135, ...second }),
  leg(150, { to: { text: 'Gull Rock' }, heading: 270, ...third }),
];

export const isles = (given = {}) =>
  voyageOf({ rules: 'stations', wind: from(270), supplies: 'd8', crew: PARTY, route: route(), ...given });

/** A leg on which everyone rolls `face` and the supplies hold, but for the rolls given. */
export const sail =
  (rolls = {}, orders = {}, face = 15) =>
  (voyage) => {
    const usual = voyage.state.crew.flatMap(({ name }) => [
      [`check:${name}`, [face, face]],
      [`supplies:${name}`, [4]],
    ]);
    return step({ ...Object.fromEntries(usual), 'supplies:start': [4], 'supplies:leg': [4], ...rolls }, orders)(voyage);
  };

/** A leg on which everyone fails, ending 30° to starboard. */
export const stray = (rolls = {}, orders = {}) => sail({ drift: [10, 10, 10], side: [2], ...rolls }, orders, 1);

export const last = (voyage) => voyage.entries.at(-1);
export const labels = (voyage) => parsePairs(last(voyage).rolls ?? '').map(([label]) => label);
export const outlook = ({ game, state }) => game.outlook(state);
export const effectOf = (voyage, title) => outlook(voyage).effects.find((one) => one.title.startsWith(title));
