import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findBlocks } from '../../src/note/block';
import { completionsAt } from '../../src/note/block/completions';
import { logItemsOf } from '../../src/review/log-items';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { storeGraphsOf } from '../../src/review/store-graphs';
import { figuresOf } from '../../src/ui/forecast/figures';
import { correct } from '../../src/voyage/engine/corrections';
import { resolve, sailOn } from '../../src/voyage/engine/steps';
import { chanceOf, forecastOf } from '../../src/voyage/forecast/forecast';
import { changeStore, setStore } from '../../src/voyage/model/stores';
import { openVoyage } from '../../src/voyage/model/voyage';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { projectVoyage } from '../../src/voyage/players/projection';
import { noteWith, openCampaign } from '../campaign/campaign';
import { BASE, CREW, mistakesOf, setupOf } from '../note/block/reading';
import { after, step, voyageOf, chips } from './playing';

const CALM = `distance: 1500 km
house-rules: { weather-dice: 1d1+4, group-dc: 1 }
crew: [{ name: Mira, role: captain, bonus: +9 }, { name: Oru, role: navigator, bonus: +9 }]`;

const calm = async (stores, more = '') => voyageOf(await setupOf(`${CALM}\nstores: ${stores}\n${more}`));
const amounts = ({ state }) => Object.fromEntries(state.stores);
const day = resolve();

describe('the stores key', () => {
  test("the manual's example reads as it says", async () => {
    const [{ source }] = findBlocks(readFileSync('docs/stores.md', 'utf8'));
    const voyage = voyageOf(await setupOf(source));
    expect(voyage.state.plan.stores).toMatchObject([
      { name: 'wool', amount: 40, unit: 'tons', min: 0, low: undefined },
      { name: 'gold', amount: 500, unit: 'gp', low: 36 },
      { name: 'water', low: 21 },
      { name: 'morale', min: -10, max: 10, low: 0 },
      { name: 'pursuit', amount: 0, secret: true },
    ]);
    expect(amounts(after(voyage, step({ 'own:daily:pursuit': [2] })))).toEqual({
      wool: 40,
      gold: 488,
      water: 83,
      morale: 2,
      pursuit: 1,
    });
  });

  test.each(['{ gold: "1,500 gp", вода: 3 }', '\n  - gold: 1 500gp\n  - вода: 3', 'gold 1500 gp, вода 3'])(
    'may be typed as %j',
    async (text) => {
      expect((await setupOf(`${BASE}stores: ${text}`)).stores).toMatchObject([
        { name: 'gold', amount: 1500, unit: 'gp' },
        { name: 'вода', amount: 3, unit: '' },
      ]);
    },
  );

  test("a ship note's stores give way to the block's, store by store", async () => {
    const files = { 'Wren.md': '---\nstores:\n  - "water: 20 casks"\n  - shot 30\n---\n' };
    const { stores } = await setupOf(`${BASE}ship: [[Wren]]\nstores: { Water: 5 }`, files);
    expect(stores.map(({ name, amount }) => `${name} ${amount}`)).toEqual(['Water 5', 'shot 30']);
  });

  test.each([
    ['{ fresh water: 3 }', 'Use one word'],
    ['{ d6: 3 }', 'cannot name a store'],
    ['{ Speed: 3 }', 'means something else'],
    ['{ rations: 3 }', 'a key of its own'],
    ['{ gold: 1, Gold: 2 }', 'given twice'],
    ['{ gold: 2.5 }', 'not a whole number'],
    ['{ gold: 2000000000 }', '1,000,000,000'],
    ['{ sky: { min: 1 } }', 'under its min of 1'],
    ['{ sky: { amount: 7, max: 6 } }', 'over its max of 6'],
    ['{ gold: { dayly: -1 } }', 'Did you mean daily?'],
    ['{ gold: { daily: -1 / 2 } }', 'not an amount'],
    ['{ gold: { daily: -rations } }', 'not a store that is tracked'],
    [`{ ${Array.from({ length: 51 }, (_, i) => `s${i}: 1`).join(', ')} }`, 'limit of 50 stores'],
  ])('refuses %s', async (text, words) => {
    expect(await mistakesOf(`${BASE}stores: ${text}`)).toEqual([expect.stringContaining(words)]);
  });

  test('completes the keys of a store of any name', () => {
    const texts = (source, line, column) => completionsAt(source, line, column).items.map(({ text }) => text);
    expect(texts('stores:\n  gold:\n    da', 3, 6)).toEqual(['daily: ']);
    expect(texts('stores:\n  gold: { secret: t', 2, 19)).toEqual(['true']);
  });
});

describe('daily', () => {
  test('stops at the bounds, and the card tells it', async () => {
    const voyage = after(
      await calm('{ gold: { amount: 20 gp, daily: -12 }, morale: { amount: 9, max: 10, daily: +1 } }'),
      day,
      day,
    );
    expect(amounts(voyage)).toEqual({ gold: 0, morale: 10 });
    expect(chips(voyage).slice(1)).toEqual(['Gold −8, none left']);
  });

  test("counts days lost, gives back a day gained, and leaves the GM's days alone", async () => {
    const gold = '{ gold: { amount: 100, daily: -10 } }';
    const delayed = async (days) => after(await calm(gold, `events: [{ day: 1, text: Wind, days: ${days} }]`), day);
    expect([amounts(await delayed(2)), amounts(await delayed(-1))]).toEqual([{ gold: 70 }, { gold: 100 }]);
    expect(amounts(after(await calm(gold), correct({ days: 5 })))).toEqual({ gold: 100 });
  });

  test('counts each day of a long step, and days at anchor but not in port', async () => {
    const gold = `${CREW}stores: { gold: { amount: 100, daily: -1 } }`;
    const counted = voyageOf(await setupOf(`rules: travel-dice\ndays: 10\n${gold}`));
    expect(amounts(after(counted, step({ travel: [8], chaos: [1] })))).toEqual({ gold: 96 });
    const stay = async (port) => {
      const route = `route: [{ distance: 360, port: ${port} }, { distance: 100 }]`;
      const voyage = voyageOf(await setupOf(`rules: stations\n${route}\n${gold}`));
      const waiting = step({}, { action: port ? 'port' : 'anchor', choices: { days: '4' } });
      return amounts(after(voyage, step({ 'check:Mira': [20] }), waiting));
    };
    expect([await stay(true), await stay(false)]).toEqual([{ gold: 97 }, { gold: 93 }]);
  });

  test("is told in the ship's log on the day that it leaves a store low", async () => {
    const voyage = after(await calm('{ water: { amount: 5 casks, daily: -1 }, wool: 40 }'), sailOn);
    const log = printShipsLog({ name: 'Run', voyage, parts: [] }, {}, String);
    expect(log).toMatch(/\*\*Day 2\.\*\* .* \*.*Water −\d+, only 3 casks left/);
    expect(storeGraphsOf(voyage).map(({ title }) => title)).toEqual(['Hull', 'Water']);
  });

  test('stops Sail on when a store becomes low, and when it runs out', async () => {
    const low = after(await calm('{ water: { amount: 7, daily: -1 } }'), sailOn);
    expect([low, after(low, sailOn), after(low, sailOn, sailOn)].map(({ state }) => state.elapsed)).toEqual([4, 7, 10]);
  });
});

test('changes within a step are bounded one after another, and an untracked store is left alone', async () => {
  const { state } = await calm('{ gold: 5 }');
  const spent = changeStore(state, {}, 'gold', -20);
  expect(changeStore(state, spent, 'gold', 7).stores).toEqual([['gold', 2]]);
  expect(setStore(state, spent, 'hull', 900)).toEqual(spent);
  expect(changeStore(state, {}, 'rations', 3)).toEqual({});
});

test('any name is only a name, and the log reads without the block', async () => {
  const stores =
    'stores: { __proto__: { amount: 9 long tons, daily: -1 }, constructor: { min: -5, max: 5, daily: -2, secret: true } }';
  const campaign = await openCampaign({ 'A.md': noteWith(`${CALM}\n${stores}`) });
  await campaign.play('A.md', day, correct({ stores: [['__proto__', 4]] }));
  await campaign.edit('A.md', stores, '');
  campaign.start();
  const { voyage } = (await campaign.tracker('A.md')).view;
  expect([...voyage.states.at(-1).stores]).toEqual([
    ['__proto__', 12],
    ['constructor', -2],
  ]);
  expect(chips(voyage)).toEqual(['__proto__ +4, to 12 long tons']);
  expect(JSON.stringify(narrateEntry(projectVoyage(voyage), 1))).not.toContain('constructor');
});

test('players learn nothing of a secret store, even of its days before it was secret', async () => {
  const open = await calm('{ gold: 5, doom: { amount: 4, daily: -1 } }');
  const played = after(open, day, correct({ stores: [['doom', -1]] }));
  const setup = (await calm('{ gold: 5, doom: { amount: 4, daily: -1, secret: true } }')).setup;
  const voyage = after(openVoyage({ ...played, setup }), day, day);
  const seen = (forPlayers, shown = forPlayers ? projectVoyage(voyage) : voyage) =>
    JSON.stringify([
      logItemsOf(shown).map(({ index }) => narrateEntry(shown, index)),
      storeGraphsOf(shown),
      printShipsLog({ name: 'Run', voyage, parts: [] }, { forPlayers }, String),
    ]);
  expect(seen(false)).toMatch(/doom/i);
  expect(seen(true)).toMatch(/gold 5/);
  expect(seen(true)).not.toMatch(/doom|"stores"|GM's word|Change of plan/i);
});

describe('the forecast', () => {
  test("gives each open store's likely end, and its chance of running low", async () => {
    const voyage = await calm(
      '{ gold: { amount: 200 gp, daily: -12 }, water: { amount: 30, daily: -1d2, low: 15 }, doom: { daily: 1, secret: true } }',
    );
    const { amounts, chances } = figuresOf(forecastOf(voyage, 2000), voyage);
    expect(amounts.slice(-2)).toMatchObject([
      { title: 'Gold at the end', text: '80 gp' },
      { title: 'Water at the end', text: '15', hint: '8 in 10: 13 to 17' },
    ]);
    // Ten coins show five heads or more 638 times in 1,024.
    expect(chances.slice(-2)).toMatchObject([
      { title: 'Low on gold', value: 0 },
      { title: 'Low on water', value: expect.closeTo(638 / 1024, 1) },
    ]);
  });

  test('uses the real rations where a store looks at them', async () => {
    const forecast = forecastOf(await calm('{ cheer: { daily: rations } }', 'rations: 4'), 5);
    expect([[...forecast.stores[0].ends], chanceOf(forecast, 'hunger')]).toEqual([[[3 + 2 + 1, 5]], 1]);
  });
});
