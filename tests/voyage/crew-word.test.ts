import { expect, test } from 'vitest';
import { summaryLinesOf } from '../../src/review/summary';
import { assignDuty, correct, setFate } from '../../src/voyage/engine/corrections';
import { openVoyage } from '../../src/voyage/model/voyage';
import { alertsOf } from '../../src/voyage/narration/alerts';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { crewOf, ship } from '../rules/crew-check/helpers';
import { effectOf, isles, PARTY, sail } from '../rules/stations/helpers';
import { CREW, storm, travel } from '../rules/travel-dice/helpers';
import { after, hands, narrate, sailor } from './playing';

test('the dead are told as killed, and do not leave the ship when the block drops them', () => {
  const word = correct({ reason: 'Boarded', sailors: { names: ['Tam', 'Hand 1', 'Hand 2'], fate: 'dead' } });
  const voyage = after(ship({ crew: [...crewOf(), ...hands(3)] }), word);
  expect(narrate(voyage).story).toBe('Tam and 2 hands were killed.');

  const crew = voyage.setup.crew.filter(({ name }) => name !== 'Tam');
  const edited = openVoyage({ ...voyage, setup: { ...voyage.setup, crew } });
  expect(narrateEntry(edited, edited.entries.length).story).toBe('We struck Tam from the muster.');
  expect(summaryLinesOf(edited)).toContainEqual(['Losses', 'Tam and 2 hands killed']);
});

test('each person overboard waits until the GM has said what became of them', () => {
  const crew = [...CREW, ...hands(3, 'crew')];
  const swept = after(travel({ crew }), storm(11, Object.fromEntries(crew.map(({ name }) => [`check:${name}`, [1]]))));
  const headlines = (...moves) => alertsOf(after(swept, ...moves)).map(({ headline }) => headline);
  expect(narrate(swept).story).toContain('Mira, Jory and 3 hands');
  expect(headlines(setFate('Mira', 'adrift'))).toEqual([
    'Jory is overboard.',
    '3 hands are overboard.',
    'Mira is adrift.',
  ]);
  expect(headlines(setFate(['Mira', 'Jory'], 'aboard'))).toEqual(['3 hands are overboard.']);
});

test('a hand is refused a station that would do nothing', () => {
  const voyage = isles({ crew: [...PARTY, ...hands(1)] });
  expect(assignDuty('Hand 1', 'lookout')(voyage)).toContain('would do nothing');
  expect(after(voyage, assignDuty('Hand 1', 'passenger')).state.crew.at(-1).duty).toBe('passenger');
});

test("the carpenter's benefit says what was done", () => {
  const voyage = isles({ crew: [...PARTY, sailor('Ash', 'carpenter', { bonus: 3 })] });
  const textAfter = (...moves) => effectOf(after(voyage, ...moves, sail()), 'Sound timbers').text;
  expect([textAfter(), textAfter(correct({ hull: -9 }))]).toEqual([
    '2 temporary hull left for this leg.',
    '2 hull healed.',
  ]);
});
