import { expect, test } from 'vitest';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { makeFor, turnBack } from '../../src/voyage/engine/change-course';
import { correct } from '../../src/voyage/engine/corrections';
import { makePortCall } from '../../src/voyage/engine/port-call';
import { resolve } from '../../src/voyage/engine/steps';
import { after } from '../voyage/playing';
import { journalOf, LINKS, planned, sailed } from './voyages';

const ROUTE = `from: Seaton
to: Gull Rock
distance: 600 km
crew:
  - { name: Mira, role: captain, bonus: +30 }`;
const FAIR = `${ROUTE}\nhouse-rules: { weather-dice: 1d1+4, group-dc: 1 }`;

const logOf = (voyage, options = {}) => printShipsLog(journalOf(voyage), options, LINKS);

test('a voyage that turned back is not said to have arrived as planned, and its recap says where it ended', async () => {
  const voyage = sailed(after(sailed(await planned(FAIR), 2), turnBack()));
  expect(logOf(voyage)).toContain('**Passage:** Arrived in 4 days, after a change of course');
  expect(logOf(voyage, { recap: journalOf(voyage).parts[0] })).toContain('**Where we left off.** Arrived at Seaton;');
});

test('a diversion that rejoins the route is measured against the plan', async () => {
  const voyage = sailed(after(await planned(FAIR), makeFor({ name: 'Isle', x: 300, y: 400 }, true)));
  expect(logOf(voyage)).toContain('Arrived in 7 days, against 4 planned');
});

test.each([
  ['A debt to [[Baron]]', 'A debt to [[Baron]]. '],
  ['A debt (unpaid)', 'A debt (unpaid). '],
  ['He said "Go!"', 'He said "Go!" '],
])('the reason %s ends before the next sentence begins', async (reason, told) => {
  const voyage = after(after(await planned(FAIR), resolve()), turnBack(reason));
  expect(logOf(voyage)).toContain(`${told}We gave up`);
});

test("a day's own title does not run into its words", async () => {
  const voyage = after(await planned(FAIR), correct({ hull: -1 }));
  const entries = voyage.entries.map((entry) => ({ ...entry, title: 'Long swell', aloud: 'Tall clouds.' }));
  expect(logOf({ ...voyage, entries })).toContain('> **Long swell.** Tall clouds.');
});

test('someone who joins with no role of their own joins the crew', async () => {
  const call = makePortCall({ joining: [['Pip', { role: 'other', bonus: 0 }]] });
  expect(logOf(after(await planned(`rules: stations\n${ROUTE}`), call))).toContain('Pip joined the crew.');
});
