import { expect, test } from 'vitest';
import { newDraft, playDraft } from '../../../src/voyage/engine/draft';
import { narrate, stateOf, chips } from '../playing';
import { afterRow, FAIR, grid, last, legs, when, withEvents } from './tables';

const HANDS = `${FAIR}\nhands: 3`;

async function linesOf(cells, block = HANDS) {
  const voyage = await withEvents(when(`always | ${cells}`), block);
  return playDraft(voyage, newDraft(voyage))
    .records.filter(({ question }) => question.label.startsWith('own:check'))
    .map(({ question: { title, modifier, edge, group } }) => `${title} ${modifier} ${edge} DC ${group.dc}`);
}

test.each([
  ['navigator, DC 12', ['Oru, navigator 5 flat DC 12']],
  ['Oru, Survival + morale with advantage, DC 10 + morale', ['Oru, Survival 8 advantage DC 12']],
  ['oru, Str (Survival), DC 5', ['Oru, Str (Survival) 1 flat DC 5']],
  ['Oru, Con save with disadvantage, dc5', ['Oru, Con save 1 disadvantage DC 5']],
  ['Oru, Athletics or Acrobatics, DC 5', ['Oru, Athletics or Acrobatics 2 flat DC 5']],
  ['Oru, navigator’s tools, DC 5', ['Oru, navigator’s tools 6 flat DC 5']],
  ['captain, Athletics, DC 5', ['Mira, Athletics 5 flat DC 5']],
  ['best, Wis, DC 5', ['Oru, Wis 4 flat DC 5']],
  ['group, Str, DC 5', ['Mira, Str 0 flat DC 5', 'Oru, Str -1 flat DC 5']],
  ['hands, Athletics, DC 5', ['The hands, Athletics 2 flat DC 5']],
])('check: %s', async (check, lines) => {
  expect(await linesOf(`\`check: ${check}\``)).toEqual(lines);
});

test("a role's own check follows the rules", async () => {
  expect(await linesOf('`check: navigator, DC 5`', legs())).toEqual(['Oru, navigator 3 flat DC 5']);
});

test('exhaustion from earlier in the row counts', async () => {
  expect(await linesOf('`for: Oru` `exhaustion: +1` `check: who, Wis, DC 5`')).toEqual([
    'Oru, Wis 4 disadvantage DC 5',
  ]);
});

test.each([
  ['group', 10, 1, 'Mira won.'],
  ['group', 9, 1, 'Mira and Oru lost.'],
  ['everyone', 10, 1, 'Mira won. Oru lost.'],
])('%s with %i and %i: %s', async (who, mira, oru, text) => {
  const rolls = { 'own:check:Mira': [mira], 'own:check:Oru': [oru] };
  expect(last(await afterRow(`\`check: ${who}, Str, DC 10\` | \`who\` won. | \`who\` lost.`, rolls)).event).toBe(text);
});

test('all the hands share the fate of their one roll', async () => {
  const voyage = await afterRow('`check: hands, DC 30` | | `exhaustion: +1`', {}, HANDS);
  expect(voyage.state.crew.map(({ lasting }) => lasting)).toEqual([0, 0, 1, 1, 1]);
});

test('a role that nobody holds fails, says so, and harms nobody', async () => {
  const voyage = await afterRow('`check: cook, DC 0` | Fed | Hungry `overboard`');
  expect([last(voyage).event, stateOf(voyage, 'Mira').fate]).toEqual(['Hungry', 'aboard']);
  expect(chips(voyage)).toContain('Nobody is cook, so the check fails');
});

test('passed and margin reach the tables that the row calls', async () => {
  const T = grid('dice: margin | What', '-5 or less | Bad', '-4 to -1 | Poor', '0 | Good');
  const cells = '`check: captain, DC 1` `check: cook, DC 1` `check: Oru, Wis, DC 20` `dice: passed` `dice: [[T]]`';
  const textOn = async (face) => last(await afterRow(cells, { 'own:check:Oru': [face] }, FAIR, { T })).event;
  expect([await textOn(1), await textOn(15), await textOn(20)]).toEqual(['1 Bad', '1 Poor', '2 Good']);
});

test('players are told the roll, and the GM its DC', async () => {
  const voyage = await afterRow('`check: Oru, Wis, DC 17` `speed: 50%`', { 'own:check:Oru': [10] });
  expect(chips(voyage).slice(0, 2)).toEqual(['Oru, Wis: 14', 'Speed: 50% for 1 day']);
  expect(narrate(voyage).workings).toContainEqual(['Oru, Wis', '14 against DC 17, failed']);
  expect(chips(voyage, true)).toContain('Oru, Wis: 14');
  expect(JSON.stringify(narrate(voyage, true))).not.toMatch(/DC|Speed/);
});
