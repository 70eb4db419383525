import { readSetup } from '../../src/note/block';
import { readLogs, writeChange } from '../../src/note/log';
import { printWikilink } from '../../src/review/ships-log/markdown';
import type { VoyageInNotes } from '../../src/review/ships-log/ships-log';
import { addNote, carryOn, correct, recoverEveryone } from '../../src/voyage/engine/corrections';
import { dayOf, progressOf } from '../../src/voyage/model/state';
import { canSail, resolve } from '../../src/voyage/engine/steps';
import { openVoyage, type Voyage } from '../../src/voyage/model/voyage';
import { after, step } from '../voyage/playing';

const notes = { read: async () => undefined, resolve: () => undefined };

/** A voyage that has not set out, from the text of its block. */
export async function planned(block: string): Promise<Voyage> {
  const reading = await readSetup(block, { path: 'Voyage.md', notes });
  if ('mistakes' in reading) throw new Error(reading.mistakes.map(({ message }) => message).join('\n'));
  return openVoyage({ ...reading, seed: reading.setup.seed ?? 'test', entries: [] });
}

/** Sails until the voyage is over or `steps` are played, with a GM who fishes everyone out and never gives up. */
export function sailed(voyage: Voyage, steps = Infinity): Voyage {
  for (let played = 0; played < steps && canSail(voyage.state); played++) {
    voyage = after(voyage, resolve());
    if (voyage.state.status === 'halted') voyage = after(voyage, carryOn);
    if (voyage.state.crew.some(({ fate }) => fate === 'adrift')) voyage = after(voyage, recoverEveryone);
  }
  return voyage;
}

export const journalOf = (voyage: Voyage): VoyageInNotes => ({
  name: voyage.setup.name ?? 'Voyage',
  voyage,
  parts: [{ path: 'Voyage.md', first: 1, last: voyage.entries.length }],
});

export const LINKS = printWikilink;

/** `text` with the voyage's log in its properties. */
export function withLog(text: string, { setup, rules, seed, entries, state }: Voyage): string {
  const name = setup.name ?? 'Voyage';
  const summary = {
    name,
    status: state.status,
    day: dayOf(state.elapsed),
    progress: Math.round(progressOf(state) * 100),
  };
  const header = { name, id: `v${seed}`, rules: rules.id, seed };
  return writeChange(text, readLogs(text), header, { drop: 0, add: entries }, summary).text;
}

export const noteOf = (block: string, voyage: Voyage): string => withLog(`\`\`\`voyage\n${block}\n\`\`\`\n`, voyage);

export const BLOCKS = {
  'crew-check': `name: The salt run
from: [[Port Sable]]
route:
  - { to: The Needles, distance: 520 km, heading: ENE }
  - { to: Widow's Bank, distance: 480 km, heading: ESE }
  - { to: Saltmarket, distance: 600 km, heading: E }
ship: Sea Wren
rations: 20
departs: 26 December 1721
seed: salt2
crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: navigator, bonus: +6 }
  - { name: Tam, role: watch, bonus: +4 }
  - { name: Bess, role: cook, bonus: +4 }
hands: 3
events:
  - { day: 4, text: "A whaler hails us, and trades **news of Saltmarket** for a cask of beer." }`,
  stations: `name: Round the Teeth
rules: stations
from: [[Port Sable]]
ship: { name: Kittiwake, type: sailing ship }
wind: { W: 3, NW: 2, N: 1 }
route:
  - { to: Candle Point, distance: 120 miles, heading: NE }
  - { to: Hag's Tooth, distance: 90 miles, heading: SE, nearby: [the Drowned Abbey] }
  - { to: Eel Haven, distance: 140 miles, heading: E, port: true }
  - { to: [[Gull Rock]], distance: 110 miles, heading: SSE }
seed: teeth4
crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: navigator, bonus: +4 }
  - { name: Tam, role: lookout, bonus: +4 }
  - { name: Bess, role: cook, bonus: +3 }`,
  'travel-dice': `name: The long way home
rules: travel-dice
from: [[Gull Rock]]
to: [[Port Sable]]
days: 14
ship: Patience
rations: 24
departs: 24 Frost 412 AR
calendar: { Thaw: 30, Highsun: 31, Frost: 30, Lantern Night: 1 }
seed: home6
crew:
  - { name: Mira, role: captain, stats: [12, 14, 12, 10, 13, 16] }
  - { name: Oru, stats: [9, 12, 10, 17, 14, 10], proficient: [carpenter's tools] }
  - { name: Tam, stats: [10, 16, 12, 8, 15, 10], proficient: [perception, athletics] }`,
};

/** One finished voyage of each rule set, with the GM's hand in it. */
export async function finished(rules: keyof typeof BLOCKS, block = BLOCKS[rules]): Promise<Voyage> {
  const words = {
    'crew-check': [addNote(2, 'Tam saw a light under the keel, and told nobody but Bess.')],
    stations: [correct({ hull: -35, reason: 'Fought off a wreckers’ galley' })],
    'travel-dice': [addNote(1, 'Oru has the harbourmaster’s letter, still sealed.')],
  }[rules];
  return sailed(after(sailed(await planned(block), 3), ...words));
}

/** A stations voyage that is lost on its first leg, to port (1) or to starboard (2). */
export async function lostAtSea(side: number): Promise<Voyage> {
  const checks = Object.fromEntries(['Mira', 'Oru', 'Tam', 'Bess'].map((name) => [`check:${name}`, [1]]));
  return after(await planned(BLOCKS.stations), step({ ...checks, drift: [9, 9, 9], side: [side] }));
}
