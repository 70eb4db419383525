import { sailor, voyageOf } from '../../voyage/playing';

const ROLES = {
  Mira: 'captain',
  Oru: 'navigator',
  Tam: 'watch',
  Ives: 'cook',
  Bex: 'doctor',
  Jory: 'engineer',
  Wen: 'deck-hand',
};

/** Seven workers at +4, with some of them changed. */
export const crewOf = (changes = {}) =>
  Object.entries(ROLES).map(([name, role]) => ({ ...sailor(name, role, { bonus: 4 }), ...changes[name] }));

export const ship = (setup = {}) => voyageOf({ crew: crewOf(), rations: 20, ...setup });

/** The same face for everyone's `check` or `save`, twice over in case of disadvantage. */
export const all = (label, face) =>
  Object.fromEntries(Object.keys(ROLES).map((name) => [`${label}:${name}`, [face, face]]));

export function weather(dc) {
  const first = Math.min(6, dc - 4);
  const second = Math.min(6, dc - 3 - first);
  return { weather: [first, second, dc - 2 - first - second] };
}

export const passed = (dc, more = {}) => ({ ...weather(dc), ...all('check', 20), ...more });

/** Every check fails, every save passes, and every other die shows a 1. */
export const failed = (dc, more = {}) => ({
  ...weather(dc),
  ...all('check', 1),
  ...all('save', 20),
  ...Object.fromEntries(
    ['drift', 'side', 'strain', 'spoilage', 'danger', 'who'].map((label) => [label, Array(10).fill(1)]),
  ),
  ...more,
});
