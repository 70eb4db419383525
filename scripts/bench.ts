// Measures each speed target and prints the table of docs/speed.md.
import { cpus, type } from 'node:os';
import buildOnce from '../tests/browser/build-once';
import { launchChromium } from '../tests/browser/chromium';
import { measureActions } from './bench/actions';
import { measureForecast } from './bench/forecast';
import { measureOpening, measureSaving } from './bench/log';
import { printTable, type Row } from './bench/report';
import { measureListing, measureReads } from './bench/vault';
import { bundlePlugin } from './plugin-files';

async function measureSize(): Promise<Row[]> {
  const kilobytes = Math.ceil((await bundlePlugin()).length / 1000);
  return [{ what: '`main.js`', measured: `${kilobytes} KB`, target: '530 KB', isMet: kilobytes <= 530 }];
}

const MEASUREMENTS = Object.entries({
  save: measureSaving,
  click: measureActions,
  open: measureOpening,
  forecast: measureForecast,
  reads: measureReads,
  list: measureListing,
  size: measureSize,
});

const allWords = MEASUREMENTS.map(([word]) => word);
const words = process.argv.length > 2 ? process.argv.slice(2) : allWords;
if (words.some((word) => !allWords.includes(word))) {
  console.error(`Usage: npm run bench -- [WORD…]\nThe words: ${allWords.join(', ')}`);
  process.exit(1);
}

const removeBuild = await buildOnce();
const browser = await launchChromium();
const rows: Row[] = [];
for (const [word, measure] of MEASUREMENTS.filter(([word]) => words.includes(word))) {
  console.error(`Measuring: ${word}`);
  try {
    rows.push(...(await measure(browser)));
  } catch (error) {
    console.error(`"${word}" could not be measured.`, error);
    process.exitCode = 1;
  }
}
console.log(`\n${cpus()[0]?.model}, ${cpus().length} cores, ${type()}; Chromium ${browser.version()}.\n`);
console.log(printTable(rows));
await browser.close();
await removeBuild();
