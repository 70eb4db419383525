import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { turnBack } from '../../src/voyage/engine/change-course';
import { addNote, correct, endAsWrecked } from '../../src/voyage/engine/corrections';
import { newDraft, playDraft } from '../../src/voyage/engine/draft';
import { canSail } from '../../src/voyage/engine/steps';
import { parseCourse } from '../../src/voyage/engine/parse-course';
import { dayOf, STILL_LOST } from '../../src/voyage/model/state';
import { logEntries, openVoyage } from '../../src/voyage/model/voyage';
import { previewEntry } from '../../src/voyage/players/preview-entry';
import { projectDraft } from '../../src/voyage/players/project-draft';
import { projectVoyage } from '../../src/voyage/players/projection';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { textOf } from '../../src/voyage/narration/lines';
import { BLOCKS, lostAtSea, planned } from '../review/voyages';
import { after, narrate, step } from '../voyage/playing';
import { days, FAIR, grid, open as openWith } from '../voyage/tables/tables';
import { surfacesOf, wordsFor } from './surfaces';

const CREW = ['Mira', 'Oru', 'Tam', 'Bess'];
const everyoneRolls = (face) => Object.fromEntries(CREW.map((name) => [`check:${name}`, [face]]));
const PIRATES = { chaos: [1], travel: [1] };

describe('two voyages that differ only in secrets', () => {
  const STEPS = 5;
  const words = fc.constantFrom('A kraken stirs', 'Bess is the spy', 'See [[The plot]]');
  const eachStep = (value) => fc.array(value, { minLength: STEPS, maxLength: STEPS });
  const secrets = fc.record({
    events: fc.array(fc.record({ day: fc.integer({ min: 1, max: 6 }), text: words }), { maxLength: 3 }),
    store: fc.option(fc.record({ name: fc.constantFrom('doom', 'pursuit'), amount: fc.nat(9) })),
    nearby: fc.constantFrom('the Abbey', 'Skull Cay'),
    drift: fc.integer({ min: 1, max: 10 }),
    side: fc.constantFrom(1, 2),
    steps: eachStep(
      fc.record({
        note: fc.option(words),
        reason: fc.option(words, { nil: undefined }),
        clock: fc.boolean(),
        // A glimpse, or a raid that is still to come.
        pirates: fc.constantFrom(2, 4, 5),
      }),
    ),
  });
  const open = fc.record({
    rules: fc.constantFrom(...Object.keys(BLOCKS)),
    seed: fc.nat(999),
    isLost: fc.boolean(),
    steps: eachStep(fc.record({ hull: fc.constantFrom(0, -5), meetsPirates: fc.boolean() })),
  });

  async function play({ rules, seed, isLost, steps }, hidden) {
    const { events, store, nearby, drift, side } = hidden;
    const block = [
      BLOCKS[rules]
        .replace(/\nevents:[^]*/, '')
        .replace(/seed: .*/, `seed: s${seed}`)
        .replace('heading: NE }', `heading: NE, nearby: [${nearby}] }`),
      events.length && `events: ${JSON.stringify(events)}`,
      store && `stores: { ${store.name}: { amount: ${store.amount}, daily: -1, min: -99, secret: true } }`,
    ];
    let voyage = await planned(block.filter(Boolean).join('\n'));
    for (const [index, { hull, meetsPirates }] of steps.entries()) {
      const { note, reason, clock, pirates } = hidden.steps[index];
      const rolls = {
        'crew-check': {},
        stations: { ...everyoneRolls(isLost ? 1 : 20), drift: [drift, drift, drift], side: [side] },
        'travel-dice': meetsPirates ? { ...PIRATES, pirates: [pirates] } : { pirates: [pirates] },
      }[rules];
      if (canSail(voyage.state)) voyage = after(voyage, step(rolls));
      if (voyage.state.hull > 5 && hull) voyage = after(voyage, correct({ hull, reason }));
      if (clock && voyage.state.status === 'lost')
        voyage = after(voyage, correct({ position: { x: drift, y: index }, reason }));
      if (store && clock) voyage = after(voyage, correct({ stores: [[store.name, 2]], reason }));
      if (note) voyage = after(voyage, addNote(dayOf(voyage.state.elapsed), note));
    }
    return voyage;
  }

  it("look the same on every players' surface", { timeout: 60_000 }, async () => {
    let differing = 0;
    await fc.assert(
      fc.asyncProperty(open, secrets, secrets, async (shared, one, other) => {
        const [a, b] = [await play(shared, one), await play(shared, other)];
        if (JSON.stringify(a.entries) !== JSON.stringify(b.entries)) differing++;
        expect(surfacesOf(a)).toEqual(surfacesOf(b));
      }),
      { seed: 18, numRuns: 60 },
    );
    expect(differing).toBeGreaterThan(50);
  });
});

it('keeps a night raid from the players', async () => {
  const voyage = after(await planned(BLOCKS['travel-dice']), step({ ...PIRATES, pirates: [4] }));
  expect(narrate(voyage)).toMatchObject({ title: 'Pirates: night raid', prompts: [expect.stringContaining('rowing')] });
  expect(wordsFor(voyage)).not.toMatch(/raid|rowing|night after/i);
});

it("leaves a day with a hidden event out of the players' Events filter", async () => {
  const fair = step({ weather: [1, 1, 1], ...everyoneRolls(20) });
  const voyage = after(await planned(BLOCKS['crew-check']), fair, fair, fair, fair);
  expect(narrateEntry(voyage, 4).tags).toContain('event');
  expect(surfacesOf(voyage).filters.event).toEqual([]);
});

it('holds a reason back, for a correction and for a change of course', async () => {
  const sailed = after(await planned(BLOCKS['crew-check']), step());
  const voyage = after(sailed, correct({ hull: -200, reason: 'Sabotage' }), turnBack('Blackmail'));
  expect(textOf(narrate(voyage))).toContain('Blackmail');
  expect(wordsFor(voyage)).toContain('Hull −200');
  expect(wordsFor(voyage)).not.toMatch(/Sabotage|Blackmail/);
});

it("previews the GM's word on a lost ship without her distance", async () => {
  const lost = await lostAtSea(1);
  for (const word of [{ left: 555 }, { position: { x: 9, y: 9 }, hull: -1 }]) {
    const changed = after(lost, correct(word));
    expect(previewEntry(lost, changed)).toContain('to go');
    expect(previewEntry(projectVoyage(lost), changed)).toMatch(/^(The ship is no longer lost|Hull −1, to \d+)\.$/);
  }
});

it("takes secret rolls and DCs out of a half-played step, and keeps the players' own checks", async () => {
  const voyage = await planned(BLOCKS['crew-check']);
  const progress = playDraft(voyage, newDraft(voyage));
  expect(JSON.stringify(progress)).toMatch(/"weather".*"needs":\{"total":\d/);
  const shown = JSON.stringify(projectDraft(progress));
  expect(shown).toContain('check:Mira');
  expect(shown).not.toMatch(/"weather"|"dc"|"needs":\{"|"secret":true/);
});

it('hides where a lost ship is when she is halted, steered or wrecked', async () => {
  const halt = (voyage) =>
    logEntries(voyage, [
      {
        kind: 'gm',
        day: dayOf(voyage.state.elapsed),
        facts: {},
        outcome: { status: 'halted', marks: [[STILL_LOST, 'yes']] },
      },
    ]);
  const steer = (voyage) => parseCourse({ to: 'Isle', distance: '100', heading: 'N' }, voyage)(voyage);
  const [toPort, toStarboard] = [await lostAtSea(1), await lostAtSea(2)];
  for (const moves of [[halt], [halt, steer], [halt, endAsWrecked]])
    expect(surfacesOf(after(toPort, ...moves))).toEqual(surfacesOf(after(toStarboard, ...moves)));
});

it("does not mark a day of the GM's own weather for its hidden event", async () => {
  const Skies = grid('dice: 1d1 | Read aloud | DC', '1 | Cinders on the wind. | 5');
  const sail = async (events) => days(await openWith(`${FAIR}\ntables: { weather: [[Skies]] }${events}`, { Skies }), 2);
  const [plain, eventful] = [await sail(''), await sail('\nevents: [{ day: 2, text: A kraken stirs }]')];
  expect(narrate(eventful).tags).toContain('event');
  expect(surfacesOf(eventful)).toEqual(surfacesOf(plain));
});

it('takes a store out of the days already shown, once it is made secret', async () => {
  const withStore = (more) => planned(`${BLOCKS['crew-check']}\nstores: { doom: { amount: 9, daily: -1${more} } }`);
  const sailed = after(await withStore(''), step(), step());
  expect(wordsFor(sailed)).toContain('Doom −1');
  const edited = openVoyage({ ...sailed, setup: (await withStore(', secret: true')).setup }, sailed);
  expect(wordsFor(edited)).not.toMatch(/doom/i);
});
