import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { readLogs } from '../../../src/note/log';
import { printChartFile } from '../../../src/review/chart/svg-file';
import { printShipsLog } from '../../../src/review/ships-log/ships-log';
import { resolve } from '../../../src/voyage/engine/steps';
import { propertiesOf } from '../../campaign/campaign';
import { journalOf, LINKS, withLog } from '../../review/voyages';
import { after } from '../playing';
import { ACTION, CHOICE, ODD_KEYS, ODD_TABLES, STORE } from './odd-names';
import { FAIR, open, STORES } from './tables';

const played = async () =>
  after(
    await open(FAIR.replace(STORES, ODD_KEYS), { Sea: ODD_TABLES }),
    resolve(),
    resolve({ orders: { action: `own:${ACTION}` } }),
  );

test('names stay text in the YAML', async () => {
  const voyage = await played();
  const note = withLog('', voyage);
  expect(propertiesOf(note)['voyage-log'].Voyage.entries.at(-1).action).toBe(`own:${ACTION}`);
  expect(readLogs(note).parts[0].entries).toEqual(voyage.entries);
  expect(voyage.state.stores.get(STORE)).toBe(7);
});

test.each([false, true])("names stay text in the ship's log (for players: %s)", async (forPlayers) => {
  const log = printShipsLog(journalOf(await played()), { forPlayers, dice: true }, LINKS);
  const pieces = new MarkdownIt({ html: true }).parse(log, {}).flatMap((token) => token.children ?? token);
  const text = pieces.flatMap(({ type, content }) => (type === 'text' ? content : [])).join('\n');
  for (const name of [ACTION, CHOICE, STORE]) expect(text).toContain(name);
  expect(pieces.filter(({ type }) => /html|link|image/.test(type))).toEqual([]);
});

test('none of them reaches the SVG of the chart', async () => {
  const chart = printChartFile(await played());
  expect(chart).not.toMatch(/<img|<b>|fresh/);
  expect(chart.match(/<\/title>/g)).toHaveLength(1);
});
