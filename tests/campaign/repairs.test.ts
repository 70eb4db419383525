import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correct } from '../../src/voyage/engine/corrections';
import { rollAfresh } from '../../src/voyage/engine/steps';
import { undo } from '../../src/voyage/model/voyage';
import { rewritten, STYLES } from '../note/log/notes';
import { BLOCK, Campaign, choose, noteWith, openCampaign, propertiesOf, repairsOf } from './campaign';
import { day, daysIn, entriesIn, entryText, NOTES, sailedSevenDays, standing } from './three-notes';

/** The voyage with one note changed, on a device that has saved none of it. */
async function damaged(path, change) {
  const campaign = await (await sailedSevenDays()).onAnotherDevice();
  const whole = campaign.text(path);
  await campaign.write(path, change(whole));
  return { campaign, whole };
}

const allDays = (campaign) => NOTES.map((path) => daysIn(campaign, path));
const summaryDays = (campaign) => NOTES.map((path) => propertiesOf(campaign.text(path))['voyage-day']);

describe.each(['as written', 'a flow list of entries', 'unindented lists'])('entries merged by sync, %s', (style) => {
  /** A note whose entries after the set-up are these: a number for that entry, and a negative one for its other version. */
  async function merged(...numbers) {
    const played = await openCampaign({ 'Prep.md': noteWith(BLOCK) });
    await played.play('Prep.md', day, day, day, day, day);
    const whole = played.text('Prep.md');
    const textOf = (n) => (n > 0 ? entryText(whole, n) : entryText(whole, -n).replace(/dc: \d+/, 'dc: 19'));
    const text = whole.replace(/^ {6}- n: 2\n[^]*(?=^voyage-name)/m, numbers.map(textOf).join(''));
    const last = Math.max(...numbers.map(Math.abs)) - 1;
    return new Campaign({
      'Prep.md': rewritten(text.replace('voyage-day: 5', `voyage-day: ${last}`), STYLES[style] ?? String),
    });
  }
  async function after(campaign, label) {
    await choose(campaign, 'Prep.md', label);
    expect(await standing(campaign, 'Prep.md')).toBeTypeOf('number');
    return entriesIn(campaign, 'Prep.md')
      .slice(1)
      .map(({ n, dc }) => (dc === 19 ? -n : n));
  }

  test('two devices played day 4', async () => {
    expect(await standing(await merged(2, 3, 4, 5, -5), 'Prep.md')).toMatch(/two versions of entry 5.*day 4/);
    expect(await after(await merged(2, 3, 4, 5, -5), 'Keep the first version')).toEqual([2, 3, 4, 5]);
    expect(await after(await merged(2, 3, 4, 5, -5), 'Keep the second version')).toEqual([2, 3, 4, -5]);
  });

  test('two devices each played on for days', async () => {
    expect(await after(await merged(2, 3, 4, -3, -4, -5, -6), 'Keep the first version')).toEqual([2, 3, 4]);
    expect(await after(await merged(2, 3, 4, -3, -4, -5, -6), 'Keep the second version')).toEqual([2, -3, -4, -5, -6]);
  });

  test('entries were copied', async () => {
    expect(await after(await merged(2, 3, 4, 3, 4, 5), 'Remove the copy')).toEqual([2, 3, 4, 5]);
  });

  test('entries changed places', async () => {
    expect(await after(await merged(2, 4, 3, 5), 'Put them in order')).toEqual([2, 3, 4, 5]);
  });

  test('an entry is missing', async () => {
    expect(await standing(await merged(2, 4, 5), 'Prep.md')).toContain('Entry 3 is missing');
    expect(await after(await merged(2, 4, 5), 'Go on without it')).toEqual([2, 3, 4, 5]);
    expect(await after(await merged(2, 4, 5), 'Go back to before the gap')).toEqual([2]);
  });
});

describe('a day played in two notes', () => {
  async function playedTwice() {
    const played = await sailedSevenDays(BLOCK, { 'S3.md': noteWith('continues: [[Prep]]') });
    const phone = await played.onAnotherDevice();
    await phone.play('S2.md', undo);
    await phone.play('S3.md', day, rollAfresh, day);
    await played.write('S3.md', phone.text('S3.md'));
    return played;
  }

  test.each([
    ['S2', [6], [7, 8]],
    ['S3', [6, 7], [8]],
  ])('is taken out of %s, and only that day goes', async (title, inS2, inS3) => {
    const campaign = await playedTwice();
    const { preview } = await choose(campaign, 'S3.md', `Take these days out of ${title}`);
    expect(preview).toMatch(new RegExp(`^Removes:\\nDay 7, in ${title}: [^\\n=]*made good[^\\n=]*$`));
    expect([daysIn(campaign, 'S2.md'), daysIn(campaign, 'S3.md'), await standing(campaign, 'S3.md')]).toEqual([
      inS2,
      inS3,
      8,
    ]);
  });
});

describe('an entry deleted from an earlier note', () => {
  test.each([1, 2, 3, 4, 5, 6, 7])('is gone on without: no day is renamed or rolled twice (entry %i)', async (n) => {
    const path = NOTES[n < 4 ? 0 : n < 7 ? 1 : 2];
    const { campaign } = await damaged(path, (text) => text.replace(entryText(text, n), ''));
    await choose(campaign, 'S2.md', 'Go on without it');
    await campaign.play('S2.md', day);
    const unbroken = await sailedSevenDays();
    await unbroken.play('S2.md', day);
    expect(allDays(campaign).flat()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect(summaryDays(campaign)).toEqual(allDays(campaign).map((days) => days.at(-1)));
    expect(entriesIn(campaign, 'S2.md').at(-1).rolls).toBe(entriesIn(unbroken, 'S2.md').at(-1).rolls);
  });

  test('is gone back from, in every note', async () => {
    const { campaign } = await damaged('S1.md', (text) => text.replace(entryText(text, 5), ''));
    await choose(campaign, 'Prep.md', 'Go back to before the gap');
    expect([allDays(campaign), summaryDays(campaign)]).toEqual([
      [[0, 1, 2], [3], []],
      [2, 3, 3],
    ]);
  });
});

test('the days of a deleted middle note are stood in for by one entry', async () => {
  const campaign = await sailedSevenDays();
  await campaign.delete('S1.md');
  await choose(campaign, 'S2.md', 'Go on without it');
  expect(entriesIn(campaign, 'S2.md')).toMatchObject([
    { n: 4, day: 5, days: 3, steps: 3 },
    { n: 5, day: 6 },
    { n: 6, day: 7 },
  ]);
});

test.each([
  ['Prep.md', 1, 11],
  ['Prep.md', 2, 33],
  ['S1.md', 4, 44],
  ['S1.md', 4, 1],
  ['S1.md', 6, 7],
  ['S2.md', 7, 77],
  ['S2.md', 8, 9],
  ['S2.md', 8, 7],
])('in %s, entry %i mistyped as %i is numbered again, and no day is dropped', async (path, n, typed) => {
  const { campaign, whole } = await damaged(path, (text) => text.replace(`- n: ${n}\n`, `- n: ${typed}\n`));
  await choose(campaign, 'S2.md', `Number it ${n}`);
  expect([campaign.text(path), await standing(campaign, 'S2.md')]).toEqual([whole, 7]);
});

test('a mistyped day is a fault with its line', async () => {
  const { campaign, whole } = await damaged('S2.md', (text) => text.replace('  day: 6\n', '  day: 60\n'));
  const line = whole.split('\n').indexOf('      - n: 7') + 1;
  expect((await campaign.tracker('Prep.md')).view.errors).toMatchObject([{ path: 'S2.md', line }]);
  await choose(campaign, 'Prep.md', 'Count the days again');
  expect(campaign.text('S2.md')).toBe(whole);
});

test.each([
  ['exhaustion: Orv=1', 'names "Orv" under "exhaustion", who is not in the crew by then. Did you mean Oru?'],
  ['cured: Mira; Bel', 'names "Bel" under "cured"'],
  ['leg: 5', 'puts the ship on leg 5, but the route has 1 leg'],
  ['stores: gold=-1', '"gold", which is not a store by then'],
])('an outcome with "%s" is named, and can be left out', async (line, message) => {
  const { campaign } = await damaged('S2.md', (text) => text.replace('      - n: 8\n', `$&        ${line}\n`));
  expect(await standing(campaign, 'S2.md')).toContain(message);
  await choose(campaign, 'S2.md', 'Leave that out of the entry');
  expect(await standing(campaign, 'S2.md')).toBe(7);
});

test('a duplicate of the set-up note can continue the voyage', async () => {
  const campaign = await openCampaign({ 'Session.md': noteWith(BLOCK) });
  await campaign.play('Session.md', day, day);
  await campaign.write('Session 1.md', campaign.text('Session.md'));
  expect(repairsOf(await campaign.tracker('Session 1.md'))[0].label).toBe('Continue the voyage in Session 1');
  await choose(campaign, 'Session 1.md', 'Continue the voyage in Session 1');
  await campaign.play('Session 1.md', day);
  expect(campaign.text('Session 1.md')).toContain(noteWith('continues: [[Session]]'));
  expect([daysIn(campaign, 'Session.md'), daysIn(campaign, 'Session 1.md')]).toEqual([[0, 1, 2], [3]]);
});

describe('a repair', () => {
  const withGap = () => damaged('S1.md', (text) => text.replace(entryText(text, 5), ''));

  test('that fails in one note changes none', async () => {
    const { campaign } = await withGap();
    const before = NOTES.map((path) => campaign.text(path));
    const tracker = await campaign.tracker('S2.md');
    const { edits, ...repair } = repairsOf(tracker)[1];
    const failing = { path: 'S2.md', apply: () => JSON.parse('') };
    expect(await campaign.settle(tracker.repair({ ...repair, edits: [...edits, failing] }))).toBe(false);
    expect(NOTES.map((path) => campaign.text(path))).toEqual(before);
  });

  test('is undone around what was typed since, until the voyage is played on', async () => {
    const { campaign } = await withGap();
    const before = campaign.text('S2.md');
    await choose(campaign, 'S2.md', 'Go back to before the gap');
    await campaign.write('S2.md', `${campaign.text('S2.md')}Typed.`);
    const tracker = await campaign.tracker('S2.md');
    await campaign.settle(tracker.undoRepair());
    expect(campaign.text('S2.md')).toBe(`${before}Typed.`);
    await choose(campaign, 'S2.md', 'Go on without it');
    await campaign.play('S2.md', day);
    expect(tracker.lastRepair).toBeUndefined();
  });
});

const numbersIn = (text) => Array.from(text.matchAll(/^ {6}- n: (\d+)$/gm), ([, n]) => n);
const onEntry = (change) => (text, pick, other) => {
  const numbers = numbersIn(text);
  const entry = entryText(text, numbers[pick % numbers.length]);
  return entry ? text.replace(entry, () => change(entry, other)) : text;
};
const HARMS = {
  delete: onEntry(() => ''),
  copy: onEntry((entry) => entry + entry),
  replay: onEntry((entry) => entry + entry.replace(/dc: \d+/, 'dc: 19')),
  number: onEntry((entry, other) => entry.replace(/n: \d+/, `n: ${1 + (other % 14)}`)),
  day: onEntry((entry, other) => entry.replace(/ day: \d+/, ` day: ${other % 14}`)),
  days: onEntry((entry, other) => entry.replace(/ days: \d+/, ` days: ${other % 4}`)),
  garble: onEntry((entry) => entry.replace(/kind: .*/, 'kind: stop')),
  dropLine: onEntry((entry, other) =>
    entry.replace(
      entry
        .split('\n')
        .slice(1, -1)
        .at(other % 2) + '\n',
      '',
    ),
  ),
  swap: (text, pick) =>
    text.replace(
      new RegExp(`(${entryText(text, '\\d+') && '^ {6}- n: \\d+\\n(?: {8}.*\\n)*'})`.repeat(2), pick % 2 ? 'gm' : 'm'),
      '$2$1',
    ),
  heading: (text) => `# Session\n\n${text}`,
  title: (text) => text.replace(/^---\n/, '---\ntitle: Session: the storm\n'),
  conflict: onEntry((entry) => (entry.includes('<<<') ? entry : `<<<<<<< HEAD\n${entry}=======\n>>>>>>> phone\n`)),
  cut: (text, pick) =>
    text.includes('continues:') && numbersIn(text)[0]
      ? text.slice(0, text.indexOf('      - n:') + 20 + (pick % 900))
      : text,
};

test(
  'whatever is damaged in three notes and whichever repairs are chosen, play goes on, and each can be undone',
  { timeout: 3_600_000 },
  async () => {
    const played = await sailedSevenDays(BLOCK.replace('1500', '9000'), { 'S3.md': noteWith('continues: [[Prep]]') });
    await played.play('S2.md', correct({ days: 2 }), day);
    const harm = fc.record({
      path: fc.constantFrom(...NOTES),
      type: fc.constantFrom(...Object.keys(HARMS), 'lose', 'duplicate'),
      pick: fc.nat(),
      other: fc.nat(),
    });
    const property = fc.asyncProperty(
      fc.array(harm, { minLength: 1, maxLength: 3 }),
      fc.array(fc.nat(), { minLength: 40, maxLength: 40 }),
      async (harms, choices) => {
        const files = Object.fromEntries(played.app.vault.disk.files);
        for (const { path, type, pick, other } of harms) {
          if (files[path] === undefined) continue;
          if (type === 'lose' && path !== 'Prep.md') delete files[path];
          else if (type === 'duplicate' && path !== 'Prep.md') files[path.replace('.md', ' copy.md')] = files[path];
          else files[path] = HARMS[type]?.(files[path], pick, other) ?? files[path];
        }
        const campaign = new Campaign(files);
        await campaign.app.metadataCache.indexAll();
        const tracker = await campaign.tracker('S3.md');
        const texts = () => Object.fromEntries(campaign.app.vault.disk.files);
        for (const choice of choices) {
          const repairs = repairsOf(tracker);
          if (!repairs.length) break;
          const repair = repairs[choice % repairs.length];
          const before = texts();
          expect(await campaign.settle(tracker.repair(repair)), tracker.failure).toBe(true);
          expect(await campaign.settle(tracker.undoRepair()), tracker.failure).toBe(true);
          expect(texts()).toEqual(before);
          await campaign.settle(tracker.repair(repairsOf(tracker)[choice % repairs.length]));
        }
        expect(await standing(campaign, 'S3.md')).toBeTypeOf('number');
        const { entries, state } = (await campaign.play('S3.md', day)).view.voyage;
        expect([entries.at(-1).n, entries.at(-1).day]).toEqual([entries.length, state.elapsed]);
      },
    );
    await fc.assert(property, {
      seed: Number(process.env.VOYAGE_SEED ?? 13),
      numRuns: Number(process.env.VOYAGE_RUNS ?? 150),
    });
  },
);
