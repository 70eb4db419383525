import { cpus, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import buildOnce from '../tests/browser/build-once';
import { launchChromium } from '../tests/browser/chromium';
import { actions } from './bench/actions';
import { leaks, loading } from './bench/footprint';
import { forecast } from './bench/forecast';
import { bigCrew, firstRender, fullLog, shipsLog } from './bench/long-logs';
import { RULES } from './bench/notes';
import { prep } from './bench/prep';
import { saving } from './bench/saving';

const PARTS = [
  { word: 'save', title: 'Saving an entry', measure: saving },
  { word: 'actions', title: 'Clicks and keys, by rules and entries', measure: actions },
  { word: 'prep', title: 'The form and completion', measure: prep },
  { word: 'filter', title: 'The log at 2,000 entries', measure: fullLog },
  { word: 'render', title: 'First render', measure: firstRender },
  { word: 'export', title: "Writing the ship's log", measure: shipsLog },
  { word: 'forecast', title: 'The forecast', measure: forecast },
  { word: 'crew', title: '400 entries with 70 sailors', measure: bigCrew },
  { word: 'load', title: 'Loading and size', measure: loading },
  { word: 'leaks', title: 'Opening and closing 1,000 trackers', measure: leaks },
];
const WORDS = [...PARTS.map(({ word }) => word), ...RULES];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '20' } },
});
const rounds = Number(values.rounds);
if (!/^[1-9]\d?$/.test(values.rounds) || rounds > 30 || positionals.some((word) => !WORDS.includes(word))) {
  console.error(`Usage: npm run bench -- [WORD…] [--rounds 1 to 30]\nThe words: ${WORDS.join(', ')}`);
  process.exit(1);
}

/** Those that were named, or all if none was. */
function chosen<Item>(items: readonly Item[], wordOf: (item: Item) => string): readonly Item[] {
  const named = items.filter((item) => positionals.includes(wordOf(item)));
  return named.length ? named : items;
}

const removeBuild = await buildOnce();
const browser = await launchChromium();
const bench = { browser, rounds, rules: chosen(RULES, (id) => id) };
const machine = `${cpus()[0]?.model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
console.log(`${machine}; Chromium ${browser.version()}. Times are in ms, over ${rounds} rounds.`);
for (const { word, title, measure } of chosen(PARTS, ({ word }) => word)) {
  const start = performance.now();
  try {
    console.log(`\n### ${title}\n\n${await measure(bench)}`);
  } catch (error) {
    console.error(`\n${title} could not be measured.`, error);
    process.exitCode = 1;
  }
  console.error(`(${word} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
await browser.close();
await removeBuild();
