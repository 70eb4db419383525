import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checksumOf, readLogs } from '../../src/note/log';
import { RULE_SETS } from '../../src/rules';
import { resolve } from '../../src/voyage/engine/steps';
import { textOf } from '../../src/voyage/narration/lines';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { noteWith, openCampaign, propertiesOf } from '../campaign/campaign';

// These files stand for what users have stored. They are never written again.
const frozen = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url), 'utf8');

test.each(RULE_SETS.map(({ id }) => id))('a %s log in format 1 opens to the same state, and plays on', async (id) => {
  const campaign = await openCampaign({ 'Note.md': frozen(`${id}.md`) });
  const { voyage } = (await campaign.tracker('Note.md')).view;
  const expected = JSON.parse(frozen(`${id}.json`));
  expect({ ...voyage.state, marks: Object.fromEntries(voyage.state.marks) }).toMatchObject(expected.state);
  expect(voyage.pending).toBeUndefined();
  expect(voyage.entries.filter((_, index) => !textOf(narrateEntry(voyage, index)))).toEqual([]);
  expect((await campaign.play('Note.md', resolve())).view.voyage.entries.at(-1).rolls).toBe(expected.nextRolls);
});

test.each(RULE_SETS.map(({ id }) => id))(
  'a %s log in format 1 goes on in a note of format 2, and is left as it is',
  async (id) => {
    const campaign = await openCampaign({ 'Note.md': frozen(`${id}.md`), 'Next.md': noteWith('continues: [[Note]]') });
    const { entries } = (await campaign.play('Next.md', resolve())).view.voyage;
    expect(entries.at(-1).rolls).toBe(JSON.parse(frozen(`${id}.json`)).nextRolls);
    expect(propertiesOf(campaign.text('Note.md'))['voyage-log']).toEqual(
      propertiesOf(frozen(`${id}.md`))['voyage-log'],
    );
    expect(campaign.text('Next.md')).toContain('format: 2');
    expect((await (await campaign.onAnotherDevice()).tracker('Note.md')).view.voyage.entries).toEqual(entries);
  },
);

// Later notes store these under `follows`. If one changed, every such voyage would seem to have diverged.
test.each([
  ['crew-check', 'c5cuoys'],
  ['stations', 'c1iwb53s'],
  ['travel-dice', 'c12yt47l'],
])('the checksum of the %s log stays what it was', (id, checksum) => {
  expect(checksumOf(readLogs(frozen(`${id}.md`)).parts[0].entries)).toBe(checksum);
});
