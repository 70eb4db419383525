import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { SUMMARY_KEYS } from '../../src/note/log/logs';
import { printChartFile } from '../../src/review/chart/svg-file';
import { dateOfDay } from '../../src/voyage/model/dates';
import { sectionName, writeSection } from '../../src/review/ships-log/exported-section';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { BLOCKS, finished, journalOf, LINKS, planned, withLog } from './voyages';

// After a change of wording, run these with `--update`, read the new logs, and paste them into docs/review.md.

const inProject = (path: string): string => join(import.meta.dirname, '../..', path);
const docs = await readFile(inProject('docs/review.md'), 'utf8');

async function writtenOut(rules: keyof typeof BLOCKS) {
  const source = journalOf(await finished(rules));
  const chart = `${source.name} chart.svg`;
  return { source, chart, log: printShipsLog(source, {}, LINKS, chart) };
}

it.each(['crew-check', 'stations', 'travel-dice'] as const)(
  'writes the approved %s log, which the docs show',
  async (rules) => {
    const { log } = await writtenOut(rules);
    await expect(`${log}\n`).toMatchFileSnapshot(`approved/${rules}.md`);
    expect(docs).toContain(`### ${rules}\n\n\`\`\`\`markdown\n${log}\n\`\`\`\`\n`);
  },
);

it('gives the dates that the docs show', async () => {
  const examples = [...docs.matchAll(/^\| `(\d[^`]*)` \|(?: `(.*)`)? \| (.*) \|$/gm)];
  expect(examples).toHaveLength(3);
  for (const [, departs, calendar, date] of examples) {
    const block = `distance: 9\ncrew: [{ name: Mira, role: captain }]\ndeparts: ${departs}`;
    const { setup } = await planned(calendar ? `${block}\ncalendar: ${calendar}` : block);
    expect(dateOfDay(setup.departs!, 3)).toBe(date);
  }
});

describe('the demo vault', () => {
  it("holds a finished voyage with its ship's log, as the plugin writes them", async () => {
    const { source, chart, log } = await writtenOut('crew-check');
    const name = sectionName(source, {});
    const prep = `A finished voyage. Pick a day on the chart or in the log to see the ship as it was. The ship's log below was written from the tracker's menu, and [[Voyages.base]] lists every voyage in the vault.

\`\`\`voyage
${BLOCKS['crew-check']}
\`\`\`
`;
    await expect(writeSection(withLog(prep, source.voyage), name, log)).toMatchFileSnapshot(
      inProject('demo-vault/The salt run.md'),
    );
    await expect(writeSection('', name, printChartFile(source.voyage))).toMatchFileSnapshot(
      inProject(`demo-vault/${chart}`),
    );
  });

  it('has a base over the properties that the plugin writes', async () => {
    const base = await readFile(inProject('demo-vault/Voyages.base'), 'utf8');
    expect(parse(base).views).toHaveLength(2);
    expect(new Set(base.match(/voyage-\w+/g))).toEqual(new Set(Object.values(SUMMARY_KEYS)));
  });
});
