import { join } from 'node:path';
import { expect, it } from 'vitest';
import { addNote, correct } from '../../src/voyage/engine/corrections';
import { canReplay, rollAfresh } from '../../src/voyage/engine/steps';
import { eventsIn, reveal } from '../../src/voyage/model/reveals';
import { undo } from '../../src/voyage/model/voyage';
import { sail, temporaryFolder } from '../disk';
import { BLOCKS, lostAtSea, noteOf, planned } from '../review/voyages';
import { after, step } from '../voyage/playing';
import { surfacesOf, wordsFor } from './surfaces';

const withEvents = (events) => BLOCKS['crew-check'].replace(/events:[^]*/, `events: ${JSON.stringify(events)}`);
const BLOCK = withEvents([
  { day: 1, text: 'A whale breaches.' },
  { day: 1, text: 'A stowaway hides.' },
]);
const fair = step({ weather: [1, 1, 1] });

async function played() {
  const notes = [addNote(1, 'Tam dreams of gold'), correct({ hull: -9, reason: 'A sunken spar' })];
  return after(await planned(BLOCK), fair, ...notes, fair);
}

it.each(['A whale breaches.', 'Tam dreams of gold', 'A sunken spar'])(
  'shows the players "%s" and nothing else, until it is undone',
  async (words) => {
    const before = await played();
    const voyage = after(before, reveal(1, words));
    const { log, recap, sail } = surfacesOf(voyage);
    expect(log).toContain(words);
    for (const text of [recap, sail.text]) expect(text.split(words)).toHaveLength(2);
    expect(new Set(wordsFor(voyage).match(/whale|stowaway|dreams|spar\b/g)).size).toBe(1);
    expect(wordsFor(before)).not.toContain(words);
    expect(surfacesOf(after(voyage, undo))).toEqual(surfacesOf(before));
  },
);

it('refuses words that are not there, or are revealed already', async () => {
  const voyage = after(await played(), reveal(1, 'A sunken spar'));
  expect(reveal(2, 'A sunken spar')(voyage)).toBe('That is no longer in the log.');
  expect(reveal(1, 'A sunken spar')(voyage)).toBe('The players can already read that.');
});

it('does not show what a new take of the day says, or the same words written later', async () => {
  const first = after(await planned(withEvents([{ day: 1, text: 'Sharks: `dice: 1d1000`' }])), fair);
  const revealed = after(first, reveal(1, first.entries[1].event));
  expect(canReplay(revealed)).toBe(true);
  const afresh = after(revealed, rollAfresh);
  expect(afresh.entries[1].event).not.toBe(first.entries[1].event);
  expect(wordsFor(afresh)).not.toContain('Sharks');

  const twice = after(await played(), reveal(1, 'Tam dreams of gold'), addNote(1, 'Tam dreams of gold'));
  expect(surfacesOf(twice).log.match(/Tam dreams/g)).toHaveLength(1);
});

it('keeps a code block or a comment whole when it splits events', () => {
  const parts = ['One\nline', '```\na\n\nb\n```', '%% c\n\nd %% Last'];
  expect(eventsIn({ event: parts.join('\n\n') })).toEqual(parts);
});

it('sail --players prints what the window has, and no secret', { timeout: 60_000 }, async () => {
  const block = `${BLOCK}\nstores: { wool: 40 tons, doom: { amount: 3, secret: true } }`;
  const voyage = after(await planned(block), fair, reveal(1, 'A whale breaches.'));
  const folder = temporaryFolder({
    'A.md': noteOf(block, voyage),
    'Lost.md': noteOf(BLOCKS.stations, await lostAtSea(1)),
  });
  const { stdout } = sail(join(folder, 'A.md'), '--players');
  expect(JSON.parse(stdout)).toMatchObject({ day: 1, stores: { wool: 40 }, text: expect.stringContaining('whale') });
  expect(stdout).not.toMatch(/doom|stowaway|DC/i);
  expect(JSON.parse(sail(join(folder, 'Lost.md'), '--players').stdout)).toMatchObject({ status: 'lost', left: null });
});
