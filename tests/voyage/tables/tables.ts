import { ruleSetOf } from '../../../src/rules';
import { openVoyage } from '../../../src/voyage/model/voyage';
import { mistakesOf, setupOf } from '../../note/block/reading';
import { after, step } from '../playing';

export const CREW = `crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: navigator, stats: [8, 14, 12, 16, 18, 10], proficient: [survival, navigator's tools] }`;

export const STORES = 'stores: { gold: 100 gp, morale: { amount: 2, min: -10, max: 10 } }';

/** Sails 150 km every day. */
export const FAIR = `distance: 1500 km\nrations: 10\nhouse-rules: { weather-dice: 5, group-dc: 1 }\n${CREW}\n${STORES}`;

/** Two legs of two days each, with a port between. Nobody fails the travel check. */
export const legs = (second = '') => `rules: stations
route:
  - { to: Port, distance: 300 km, dc: 1, port: true }
  - { to: Home, distance: 300 km, dc: 1, ${second} }
${CREW}
${STORES}`;

export const IN_DAYS = `rules: travel-dice\ndays: 10\nrations: 10\n${CREW}\n${STORES}`;

export const grid = (header, ...rows) => [header, '-|-', ...rows].map((row) => `| ${row} |`).join('\n');

export const when = (...rows) => grid('When | What | Pass | Fail', ...rows);

const notesOf = (tables) => Object.fromEntries(Object.entries(tables).map(([name, text]) => [`${name}.md`, text]));

export async function open(block, tables = {}) {
  const setup = await setupOf(block, notesOf(tables));
  return openVoyage({ setup, rules: ruleSetOf(setup.rules), seed: 'test', entries: [] });
}

/** A voyage whose `events` is this table. */
export const withEvents = (Events, block = FAIR, tables = {}) =>
  open(`${block}\nevents: [[Events]]`, { Events, ...tables });

export const mistakesIn = (Events, block = FAIR, tables = {}) =>
  mistakesOf(`${block}\nevents: [[Events]]`, notesOf({ Events, ...tables }));

/** The voyage after one day on which these cells happen. */
export const afterRow = async (cells, rolls = {}, block = FAIR, tables = {}) =>
  after(await withEvents(when(`day 1 | ${cells}`), block, tables), step(rolls));

export const days = (voyage, count) => after(voyage, ...Array(count).fill(step()));

export const last = ({ entries }) => entries.at(-1);

export const eventsOf = ({ entries }) => entries.slice(1).map(({ event }) => event ?? '');

export const storesOf = ({ state }) => ({
  hull: state.hull,
  rations: state.rations,
  ...Object.fromEntries(state.stores),
});
