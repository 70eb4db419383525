import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { ruleSetOf } from '../../src/rules';
import { correct } from '../../src/voyage/engine/corrections';
import { makeHand } from '../../src/voyage/model/sailor';
import { answersFromScript } from '../../src/voyage/rolling/script';
import { resolve } from '../../src/voyage/engine/steps';
import { applyChange, openVoyage } from '../../src/voyage/model/voyage';
import { dice, parseDice } from '../../src/dice/expression';
import { projectVoyage } from '../../src/voyage/players/projection';

export const sailor = (name, role, numbers = {}) => ({
  name,
  role,
  hand: false,
  proficient: [],
  skills: {},
  saves: {},
  proficiency: 2,
  ...numbers,
});

export const stats = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });

export const hands = (count, role = 'deck-hand') => Array.from({ length: count }, (_, i) => makeHand(i + 1, role));

export const leg = (km, more = {}) => ({ km, port: false, nearby: [], ...more });

/** An event or a row, from its text, its table and whole numbers for its effects. */
export function eventOf({ text = '', table, days, hull, rations, ...rest }) {
  const dice = [];
  const words = text
    .split(/`dice: (.*?)`/)
    .map((piece, i) => (i % 2 ? { type: 'rolled', index: dice.push(parseDice(piece)) - 1 } : piece));
  const effects = Object.entries({ hull, rations, days })
    .filter(([, change]) => change)
    .map(([name, change]) => ({
      type: name === 'days' ? name : 'store',
      name,
      sign: Math.sign(change),
      amount: [[Math.abs(change)]],
    }));
  return {
    title: text,
    dice,
    parts: [...words, ' ', ...(table ? [{ type: 'call', table }] : []), ...effects],
    ...rest,
  };
}

/** A table whose rows are equally likely. */
export const gmTable = (...rows) => ({
  kind: 'dice',
  name: 'Table',
  roll: dice(1, rows.length),
  rows: rows.map((row, i) => eventOf({ from: i + 1, to: i + 1, ...row })),
});

/** A voyage that has not set out. `ship` may be partial. */
export function voyageOf({ ship = {}, seed = 'test', ...given }) {
  const setup = {
    rules: 'crew-check',
    route: given.days ? [] : [leg(1500)],
    scale: { unit: 'km', mapScale: 30 },
    crew: [],
    exhaustion: '2014',
    house: {},
    stores: [],
    places: [],
    tables: {},
    ...given,
    events: given.events?.map(eventOf) ?? [],
    ship: { hull: 300, rowing: 0, ...ship },
  };
  setup.route = setup.route.map((one) => (one.encounter ? { ...one, encounter: eventOf(one.encounter) } : one));
  return openVoyage({ setup, rules: ruleSetOf(setup.rules), seed, entries: [] });
}

/** The voyage after each move in turn. A refusal throws. */
export const after = (voyage, ...moves) =>
  moves.reduce((before, move) => {
    const change = move(before);
    if (typeof change === 'string') throw new Error(change);
    return applyChange(before, change);
  }, voyage);

/** A step with these faces by label, and optionally `choices`, an `action` and who is `resting`. */
export const step =
  (rolls = {}, { choices, ...orders } = {}) =>
  (voyage) =>
    resolve({ answers: answersFromScript({ rolls, choices }), orders })(voyage);

export const setExhaustion = (name, exhaustion) => correct({ sailors: { names: [name], exhaustion } });

export const cure = (name) => correct({ sailors: { names: [name], cured: true } });

export const stateOf = (voyage, name) => voyage.state.crew.find((one) => one.name === name);

/** The texts of the last entry's chips. */
export const chips = (voyage, forPlayers = false) => narrate(voyage, forPlayers).chips.map(({ text }) => text);

export function narrate(voyage, forPlayers = false) {
  const shown = forPlayers ? projectVoyage(voyage) : voyage;
  return narrateEntry(shown, shown.entries.length - 1);
}
