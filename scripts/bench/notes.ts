// The notes that are measured: planned voyages, and logs played and written by the plugin's own code.
import { summaryOf } from '../../src/campaign/notes/note-edits';
import { readSetup } from '../../src/note/block';
import { readLogs, writeChange } from '../../src/note/log';
import { carryOn, correct, recoverEveryone, recovery } from '../../src/voyage/engine/corrections';
import { resolve } from '../../src/voyage/engine/steps';
import { applyChange, type Move, openVoyage, type Voyage } from '../../src/voyage/model/voyage';

export const SHORT_LOG = 30;
export const LONG_LOG = 365;

const VOYAGE_NAME = 'Gull Rock run';
const SEED = 'bench';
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
    long: (entries: number) => route(entries + SPARE, 150),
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

function noteOf(rules: Rules, plan: string): Note {
  const crew = VOYAGES[rules].roles
    .split(' ')
    .map((role, i) => `\n  - { name: ${NAMES[i]}, role: ${role}, bonus: +${2 + (i % 4)} }`);
  const source = `name: ${VOYAGE_NAME}\nrules: ${rules}\nfrom: Port Sable\nship: Sea Wren\n${plan}\ncrew:${crew.join('')}`;
  return { source, text: `Before the voyage.\n\n\`\`\`voyage\n${source}\n\`\`\`\n\nThe tide turns at dawn.\n` };
}

export const plannedNote = (rules: Rules, extraKeys = ''): Note => noteOf(rules, VOYAGES[rules].usual + extraKeys);

/** What a GM would have to do before the ship can go on, if anything. */
function neededCorrection({ state }: Voyage): Move | undefined {
  if (state.status === 'halted') return carryOn;
  if (recovery(state)) return recoverEveryone;
  if (state.hull < 200 || state.rations === 0 || state.supplies === 'empty')
    return correct({ reason: 'A day in port', hull: 300, rations: 60, supplies: state.supplies ? 'd20' : undefined });
  return undefined;
}

/** A voyage with at least so many entries, ready for its next step. */
export async function playedNote(rules: Rules, entries: number): Promise<Note> {
  const { source, text } = noteOf(rules, VOYAGES[rules].long(entries));
  const notes = { read: async () => undefined, resolve: () => undefined };
  const block = await readSetup(source, { path: 'Voyage.md', notes });
  if (!('setup' in block)) throw new Error(`The ${rules} block has errors: ${JSON.stringify(block)}`);
  let voyage = openVoyage({ ...block, seed: SEED, entries: [] });
  while (voyage.entries.length < entries || neededCorrection(voyage)) {
    const change = (neededCorrection(voyage) ?? resolve())(voyage);
    if (typeof change === 'string') throw new Error(`The ${rules} voyage stopped: ${change}`);
    voyage = applyChange(voyage, change);
  }
  const header = { name: VOYAGE_NAME, id: 'bench', rules, seed: SEED };
  const change = { drop: 0, add: voyage.entries };
  return { source, text: writeChange(text, readLogs(text), header, change, summaryOf(VOYAGE_NAME, voyage.state)).text };
}

/** The text of another voyage with the same days. */
export const withId = ({ text }: Note, copy: number): string => text.replace(/^( +id: )\w+/m, `$1copy${copy}`);
