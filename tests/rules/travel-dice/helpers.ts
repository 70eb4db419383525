import { sailor, step, voyageOf } from '../../voyage/playing';

export const CREW = [sailor('Mira', 'crew'), sailor('Jory', 'crew', { proficient: ["carpenter's tools"] })];

export const travel = (given = {}) => voyageOf({ rules: 'travel-dice', days: 10, rations: 15, crew: CREW, ...given });

/** A travel roll that comes to `number` once the GM's 1 is added. */
export const result = (number, rolls = {}, orders = {}) =>
  step({ travel: [number - 1 || 10], chaos: [1], ...rolls }, orders);

export const storm = (total, rolls = {}, orders = {}) =>
  result(1, { storm: [Math.floor(total / 2), Math.ceil(total / 2)], ...rolls }, orders);
export const pirates = (face, rolls = {}) => result(2, { pirates: [face], ...rolls });
export const fog = (face, orders = {}) => result(3, { fog: [face] }, orders);

export const facts = (voyage) => voyage.entries.at(-1).facts;
export const progress = ({ state }) => [state.status, state.elapsed, state.daysLeft];
