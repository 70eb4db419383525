import { expect, test } from 'vitest';
import { movesOfScript } from '../../../scripts/sail/steps';
import { logDraft, newDraft, playDraft, withAnswer } from '../../../src/voyage/engine/draft';
import { outlookOf, resolve } from '../../../src/voyage/engine/steps';
import { undo } from '../../../src/voyage/model/voyage';
import { mistakesOf } from '../../note/block/reading';
import { after, narrate, step } from '../playing';
import { days, FAIR, grid, IN_DAYS, last, legs, open, storesOf, when } from './tables';

const actions = (...rows) => grid('Choice | When | Read aloud | Pass | Fail', ...rows);
const withActions = (Actions, block = FAIR, tables = {}) =>
  open(`${block}\nactions: [[Actions]]`, { Actions, ...tables });
const take = (title, rolls = {}) => step(rolls, { action: `own:${title}` });
const offered = (voyage) => outlookOf(voyage).actions.flatMap((id) => /^own:(.*)/.exec(id)?.[1] ?? []);

const DRILL = 'Drill | | All hands! `check: captain, DC 12` | `morale: +2` | `morale: -1`';

test.each([
  ['crew-check', FAIR],
  ['stations', legs()],
  ['travel-dice', IN_DAYS],
])('under %s an action takes no time, and is undone', async (_, block) => {
  const before = await withActions(actions(DRILL), block);
  const drilled = after(before, take('Drill', { 'own:check:Mira': [7] }));
  expect(drilled.state).toMatchObject({ elapsed: 0, steps: 0, rations: before.state.rations });
  expect(storesOf(drilled).morale).toBe(4);
  expect(last(drilled)).toMatchObject({ kind: 'action', action: 'own:Drill', aloud: 'All hands!' });
  expect(narrate(drilled, true).title).toBe('Drill');
  expect(after(drilled, undo).state).toEqual(before.state);
});

test('its days use rations and daily, and bring on dated events but no others', async () => {
  const block = `${FAIR.replace('100 gp', '{ amount: 100, daily: -10 }')}\nevents: [[Events]]`;
  const Events = when('always | `hull: -50`', 'day 2 | `hull: -1`');
  const voyage = after(
    await withActions(actions('Fish | | `days: +2` `rations: +5`'), block, { Events }),
    take('Fish'),
  );
  expect(voyage.state).toMatchObject({ elapsed: 2, steps: 0, position: { x: 0, y: 0 } });
  expect(storesOf(voyage)).toMatchObject({ rations: 13, gold: 80, hull: 299 });
});

test('in a voyage counted in days, its days are added to those left', async () => {
  const voyage = after(await withActions(actions('Fish | | `days: +2`'), IN_DAYS), take('Fish'));
  expect(voyage.state.daysLeft).toBe(12);
});

test('a project keeps its own clock, and only the rows that hold can be taken', async () => {
  const table = actions('Carve | morale < 4 | `morale: +1`', 'Unveil | otherwise | `gold: +50`');
  const voyage = await withActions(table);
  expect(take('Unveil')(voyage)).toBe('"Unveil" cannot be done now.');
  const carved = after(voyage, take('Carve'), take('Carve'));
  expect([offered(voyage), offered(carved)]).toEqual([['Carve'], ['Unveil']]);
});

test('rows are offered by day, leg and port', async () => {
  const table = actions('Toast | day 1 | Cheers', 'Plot | new leg | Charts', 'Shore leave | in port | Ale');
  const [atSea, inLegs] = [await withActions(table), await withActions(table, legs())];
  expect([0, 1, 2].map((count) => offered(days(atSea, count)))).toEqual([['Plot'], ['Toast'], []]);
  expect(offered(days(inLegs, 1))).toEqual(['Toast', 'Plot', 'Shore leave']);
});

test('a chance to be offered is settled once for each step', async () => {
  const voyage = await withActions(actions('Trade | 1 in 2 | A dhow', 'Wait | | Nothing'));
  const each = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => days(voyage, count));
  expect(new Set(each.map((one) => offered(one).join()))).toEqual(new Set(['Trade,Wait', 'Wait']));
  expect(each.map((one) => offered(after(one, take('Wait'))))).toEqual(each.map(offered));
});

test('none is offered once the voyage is halted or over', async () => {
  const voyage = await withActions(actions('Mutiny | | `halt`'));
  expect([after(voyage, take('Mutiny')), days(voyage, 10)].map(offered)).toEqual([[], []]);
});

test('each taking has dice of its own, and leaves the next day its dice', async () => {
  const voyage = await withActions(actions('Dice | | `dice: 1d1000`'));
  const twice = after(voyage, take('Dice'), take('Dice'));
  expect(twice.entries[1].aloud).not.toBe(twice.entries[2].aloud);
  expect(last(days(twice, 1)).rolls).toBe(last(days(voyage, 1)).rolls);
});

test('players type their dice for it', async () => {
  const voyage = await withActions(actions(DRILL));
  const draft = newDraft(voyage, 'own:Drill');
  const { records, current } = playDraft(voyage, draft);
  const typed = (text) => logDraft(withAnswer(draft, records[current].question.id, { text, as: 'die' }));
  expect(['6', '7'].map((text) => storesOf(after(voyage, typed(text))).morale)).toEqual([1, 4]);
});

test('a choice within it waits', async () => {
  const Wares = grid('Choice | What', 'Buy | `gold: -5`', 'Leave | Nothing');
  const voyage = await withActions(actions('Market | | `dice: [[Wares]]`'), FAIR, { Wares });
  const change = resolve({ orders: { action: 'own:Market' }, stopsAtChoice: true })(voyage);
  expect(change).toMatchObject({ add: [], waiting: { action: 'own:Market' } });
});

test('any other kind of table is a mistake', async () => {
  const mistakes = await mistakesOf(`${FAIR}\nactions: [[Actions]]`, { 'Actions.md': when('always | Gulls') });
  expect(JSON.stringify(mistakes)).toContain('The first heading of Actions is not Choice. Make it Choice');
});

test('a script takes an action by its first cell, in any case', async () => {
  const [drill, unknown] = movesOfScript('[{ "action": "drill" }, { "action": "Dance" }]');
  const voyage = await withActions(actions(DRILL));
  expect(last(after(voyage, drill)).action).toBe('own:Drill');
  expect(unknown(voyage)).toContain('no action "Dance"');
});
