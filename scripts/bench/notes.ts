import { randomToken } from '../../src/dice/faces';
import { TrackerRegistry } from '../../src/campaign/tracker-registry';
import { addNote, carryOn, correct, recoverEveryone, recovery } from '../../src/voyage/engine/corrections';
import { LIMITS } from '../../src/voyage/model/setup';
import { dayOf } from '../../src/voyage/model/state';
import { resolve } from '../../src/voyage/engine/steps';
import { applyChange, type Move, type Voyage } from '../../src/voyage/model/voyage';

const NAMES = ['Mira', 'Oru', 'Tam', 'Bel', 'Isolde', 'Kestrel', 'Dunn', 'Perrin', 'Yara'];
const HEADINGS = ['NE', 'E', 'SE'];
/** Steps to spare at the end of a log, for the clicks that are timed. */
const SPARE = 40;

const route = (legs: number, km: number) =>
  `route:${Array.from({ length: legs }, (_, i) => `\n  - { to: Isle ${i + 1}, distance: ${km} km, heading: ${HEADINGS[i % 3]} }`).join('')}`;

/** For each rule set: its nine roles, a voyage of 1,500 km, and one with room for so many entries. */
const VOYAGES = {
  'crew-check': {
    roles: 'captain mate engineer navigator cook watch doctor chaplain deck-hand',
    usual: 'distance: 1500 km\nrations: 20',
    long: (entries: number) => `${route(6, 25 * (entries + 2 * SPARE))}\nrations: 60`,
  },
  stations: {
    roles: 'captain lookout bosun pilot cook carpenter rigger navigator quartermaster',
    usual: route(5, 300),
    long: (entries: number) => route(Math.min(LIMITS.legs, entries + SPARE), 150),
  },
  'travel-dice': {
    roles: 'captain crew crew crew crew crew crew crew crew',
    usual: 'days: 10\nrations: 20',
    long: (entries: number) => `days: ${2 * (entries + SPARE)}\nrations: 60\nhouse-rules: { quiet-journey: day }`,
  },
};

export type Rules = keyof typeof VOYAGES;
export const RULES = Object.keys(VOYAGES).filter((id): id is Rules => id in VOYAGES);

export interface Note {
  readonly source: string;
  readonly text: string;
}

function noteOf(rules: Rules, plan: string, sailors: number): Note {
  const roles = VOYAGES[rules].roles.split(' ');
  const crew = Array.from({ length: sailors }, (_, i) => {
    const bonus = 2 + Math.floor(Math.random() * 4);
    return `\n  - { name: ${NAMES[i] ?? `Sailor ${i + 1}`}, role: ${roles[i] ?? roles.at(-1)}, bonus: +${bonus} }`;
  });
  const source = `name: Gull Rock run\nrules: ${rules}\nfrom: Port Sable\nship: Sea Wren\n${plan}\ncrew:${crew.join('')}`;
  return { source, text: `Before the voyage.\n\n\`\`\`voyage\n${source}\n\`\`\`\n\nThe tide turns at dawn.\n` };
}

export const plannedNote = (rules: Rules, sailors = NAMES.length): Note => noteOf(rules, VOYAGES[rules].usual, sailors);

/** What a GM would do next to keep a long voyage going. */
function nextMove({ state, entries, rules, game }: Voyage, wanted: number): Move {
  if (state.status === 'halted') return carryOn;
  if (recovery(state)) return recoverEveryone;
  if (state.hull < 200 || state.rations === 0 || state.supplies === 'empty')
    return correct({ reason: 'A day in port', hull: 300, rations: 60, supplies: state.supplies ? 'd20' : undefined });
  // A route has at most 500 legs, so a longer log is made up with what is done between them.
  const legs = state.waypoints.length;
  if (legs < LIMITS.legs || state.leg <= ((legs - SPARE) * entries.length) / wanted) return resolve();
  const open = game.outlook(state).effects.map(({ spend, spent }) => !spent && spend);
  const action = rules.actions.find(({ id, asks }) => !asks && open.includes(id))?.id;
  return action ? resolve({ orders: { action } }) : addNote(dayOf(state.elapsed), 'Gulls follow the ship.');
}

const playUpTo =
  (entries: number): Move =>
  (voyage) => {
    while (voyage.entries.length < entries) {
      const change = nextMove(voyage, entries)(voyage);
      if (typeof change === 'string') return change;
      voyage = applyChange(voyage, change);
    }
    return { drop: 0, add: voyage.entries };
  };

/** A voyage under way, played on a fresh seed and saved by the plugin's own code. */
export async function playedNote(rules: Rules, entries: number, sailors = NAMES.length): Promise<Note> {
  const note = noteOf(rules, VOYAGES[rules].long(entries), sailors);
  let { text } = note;
  const path = `${randomToken()}.md`;
  const harbour = new TrackerRegistry(
    {
      read: async () => text,
      update: async (_, change) => void (text = change(text)),
      resolve: () => undefined,
      linkTo: (to) => to,
      notesWithLog: () => [path],
      notesWithCode: () => [path],
    },
    { load: () => undefined, save: () => undefined },
  );
  const tracker = harbour.open(path, note.source);
  if (!(await tracker.act(playUpTo(entries))))
    throw new Error(
      `${rules} did not reach ${entries} entries. ${tracker.failure} ${JSON.stringify(tracker.view.kind === 'mistakes' ? tracker.view.mistakes : '')}`,
    );
  return { ...note, text };
}
