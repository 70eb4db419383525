import { describe, expect, test } from 'vitest';
import { addNote, correct } from '../../src/voyage/engine/corrections';
import { undo } from '../../src/voyage/model/voyage';
import { BLOCK, choose, noteWith, openCampaign, propertiesOf, repairsOf } from './campaign';
import { day, daysIn, entriesIn, entryText, sailedSevenDays, standing } from './three-notes';

const DAMAGE = {
  'a colon in a title': [(text) => text.replace('---\n', '---\ntitle: Session 2: the storm\n'), 'Put it in quotes'],
  'conflict markers': [
    (text) => text.replace('---\n', '---\n<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> phone\n'),
    'Keep the first side',
  ],
  'a doubled key': [(text) => text.replace('---\n', '---\ntags: [a]\ntags: [b]\n'), 'Keep the last'],
  'a blank first line': [(text) => `\n${text}`, 'Put it in the frontmatter'],
  'a heading above': [(text) => `# Session\n\n${text}`, 'Put it in the frontmatter'],
  'a template above': [(text) => `Date: today\n## Notes\n- one\n\nPresent\n${text}`, 'Put it in the frontmatter'],
  'a second frontmatter above': [(text) => `---\ntags: [a]\n---\n${text}`, 'Put it in the frontmatter'],
  'no opening fence': [(text) => text.slice(4), 'Put it in the frontmatter'],
  'no closing fence': [(text) => text.replace('\n---\n', '\n\n'), 'Put it in the frontmatter'],
  'a space after a fence': [(text) => text.replace('---\n', '--- \n'), 'Remove the space'],
};

describe.each(['this device', 'another device'])('a log that cannot be read, on %s', (device) => {
  const reopen = async (campaign) =>
    device === 'this device' ? (campaign.start(), campaign) : campaign.onAnotherDevice();

  test.each(Object.keys(DAMAGE))('with %s is named everywhere, and a click mends it', async (name) => {
    const [damage, label] = DAMAGE[name];
    const played = await sailedSevenDays(BLOCK, { 'Home.md': noteWith('name: Home\nafter: [[Prep]]\ndistance: 600') });
    await played.write('S2.md', damage(played.text('S2.md')));
    const campaign = await reopen(played);
    for (const path of ['Prep.md', 'S1.md', 'Home.md'])
      expect((await campaign.tracker(path)).view.errors).toMatchObject([{ path: 'S2.md' }]);
    await choose(campaign, 'S1.md', label);
    await campaign.play('S2.md', day);
    expect(daysIn(campaign, 'S2.md')).toEqual([6, 7, 8]);
  });

  test('that is cut short is named', async () => {
    const played = await sailedSevenDays();
    await played.write('S2.md', played.text('S2.md').split('      - n: 8')[0]);
    expect((await (await reopen(played)).tracker('S1.md')).view.errors).toMatchObject([{ path: 'S2.md' }]);
  });

  test.each(Object.keys(DAMAGE))('with %s in the only note is not a planned voyage', async (name) => {
    const [damage, label] = DAMAGE[name];
    const played = await openCampaign({ 'Prep.md': noteWith(BLOCK) });
    await played.play('Prep.md', day, day);
    await played.write('Prep.md', damage(played.text('Prep.md')));
    const campaign = await reopen(played);
    await choose(campaign, 'Prep.md', label);
    expect(await standing(campaign, 'Prep.md')).toBe(2);
  });

  test('in the only session of a prep note that was never played in stops that note', async () => {
    const played = await openCampaign({ 'Prep.md': noteWith(BLOCK), 'S1.md': noteWith('continues: [[Prep]]') });
    await played.play('S1.md', day);
    await played.write('S1.md', `# Session\n\n${played.text('S1.md')}`);
    expect((await (await reopen(played)).tracker('Prep.md')).view.errors).toMatchObject([{ path: 'S1.md' }]);
  });
});

test('a log shown as an example in a code block is no fault', async () => {
  const example = '```yaml\nvoyage-log:\n  Run:\n    format: 2\n```\n';
  expect(await standing(await openCampaign({ 'Prep.md': example + noteWith(BLOCK) }), 'Prep.md')).toBe(0);
});

describe('a last note that is gone', () => {
  test.each([
    ['deleted', (campaign) => campaign.delete('S2.md')],
    ['emptied', (campaign) => campaign.write('S2.md', '')],
  ])('is named by the device that saw it, when %s', async (_, lose) => {
    const campaign = await (await sailedSevenDays()).onAnotherDevice();
    await campaign.tracker('Prep.md');
    await lose(campaign);
    campaign.start();
    expect(await standing(campaign, 'S1.md')).toMatch(/played up to day 7 in S2.*ends on day 5/);
    await expect(campaign.play('S1.md', day)).rejects.toThrow('Restore S2');
    await choose(campaign, 'S1.md', 'Go on from day 5');
    await campaign.play('S1.md', day);
  });

  test("is noticed anywhere by an earlier note's summary, and stops the voyage after it", async () => {
    const played = await sailedSevenDays(BLOCK, { 'Home.md': noteWith('name: Home\nafter: [[Prep]]\ndistance: 600') });
    await played.play('S2.md', correct({ left: 0 }));
    await played.delete('S2.md');
    const campaign = await played.onAnotherDevice();
    for (const path of ['Prep.md', 'Home.md']) expect(await standing(campaign, path)).toContain('Prep say day 7');
    await choose(campaign, 'S1.md', 'Go on from day 5');
    expect(propertiesOf(campaign.text('S1.md'))).toMatchObject({ 'voyage-day': 5, 'voyage-status': 'under way' });
    expect(await standing(campaign, 'Home.md')).toBe(0);
  });

  test('is not suspected when an ending and the days before it are undone', async () => {
    const campaign = await sailedSevenDays();
    const other = await campaign.onAnotherDevice();
    await other.tracker('Prep.md');
    await campaign.play('S2.md', correct({ left: 0 }), undo, undo, undo);
    for (const path of ['Prep.md', 'S1.md', 'S2.md']) await other.write(path, campaign.text(path));
    expect([await standing(campaign, 'S1.md'), await standing(other, 'S1.md')]).toEqual([5, 5]);
  });
});

describe('a note with no log', () => {
  test.each(['--- \ntags: [a]\n---\n', '---\ntags: [a]\n--- \n', '---\r\ntags: [a]\r\n---\t\r\n'])(
    'and a space after a fence gets no second frontmatter (%j)',
    async (top) => {
      const campaign = await openCampaign({ 'Prep.md': top + noteWith(BLOCK) });
      expect(await standing(campaign, 'Prep.md')).toContain('has a space after it');
      await choose(campaign, 'Prep.md', 'Remove the space');
      await campaign.play('Prep.md', day);
      expect(propertiesOf(campaign.text('Prep.md'))).toMatchObject({ tags: ['a'], 'voyage-day': 1 });
    },
  );

  test.each(['voyage-name', 'voyage-status', 'voyage-log'])("keeps the user's own %s", async (key) => {
    const campaign = await openCampaign({ 'Prep.md': `---\n${key}: Mine\n---\n${noteWith(BLOCK)}` });
    await expect(campaign.play('Prep.md', day)).rejects.toThrow();
    await choose(campaign, 'Prep.md', `Rename to my-${key}`);
    await campaign.play('Prep.md', day);
    expect(propertiesOf(campaign.text('Prep.md'))).toMatchObject({ [`my-${key}`]: 'Mine', 'voyage-day': 1 });
  });

  test("fills in a template's empty summary", async () => {
    const campaign = await openCampaign({ 'Prep.md': `---\nvoyage-status:\n---\n${noteWith(BLOCK)}` });
    await campaign.play('Prep.md', day);
    expect(propertiesOf(campaign.text('Prep.md'))['voyage-status']).toBe('under way');
  });
});

describe('an older copy that overwrites eight days', () => {
  async function overwritten(...movesOnPhone) {
    const campaign = await openCampaign({ 'Prep.md': noteWith(BLOCK.replace('1500', '9000')) });
    await campaign.play('Prep.md', day);
    const phone = await campaign.onAnotherDevice();
    await phone.play('Prep.md', ...movesOnPhone);
    await campaign.play('Prep.md', ...Array(8).fill(day));
    await campaign.write('Prep.md', phone.text('Prep.md'));
    return campaign;
  }

  test.each([false, true])(
    'with one note added has them put back, and keeps the note (restart: %s)',
    async (restart) => {
      const campaign = await overwritten(addNote(1, 'Gulls.'));
      if (restart) campaign.start();
      expect(await standing(campaign, 'Prep.md')).toContain('lost 8 entries saved here, up to day 9');
      await expect(campaign.play('Prep.md', day)).rejects.toThrow('lost 8 entries');
      await choose(campaign, 'Prep.md', 'Put them back');
      expect(await standing(campaign, 'Prep.md')).toBe(9);
      expect(entriesIn(campaign, 'Prep.md').at(-1)).toMatchObject({ n: 11, kind: 'note', text: 'Gulls.' });
    },
  );

  test('with other play in it shows what putting them back would take out', async () => {
    const campaign = await overwritten(correct({ hull: -5, reason: 'A whale' }));
    expect((await choose(campaign, 'Prep.md', 'Put them back')).preview).toMatch(
      /^Removes:\nDay 1, in Prep: .*A whale/,
    );
    expect(daysIn(campaign, 'Prep.md')).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test('can be accepted, and that undone', async () => {
    const campaign = await overwritten(addNote(1, 'Gulls.'));
    await choose(campaign, 'Prep.md', 'Leave them out');
    expect(await standing(campaign, 'Prep.md')).toBe(1);
    await campaign.settle((await campaign.tracker('Prep.md')).undoRepair());
    await choose(campaign, 'Prep.md', 'Put them back');
    expect(await standing(campaign, 'Prep.md')).toBe(9);
  });

  test('from before the first day has the whole log put back', async () => {
    const campaign = await openCampaign({ 'Prep.md': noteWith(BLOCK) });
    await campaign.play('Prep.md', day, day);
    const played = campaign.text('Prep.md');
    await campaign.write('Prep.md', noteWith(BLOCK));
    await choose(campaign, 'Prep.md', 'Put them back');
    expect(campaign.text('Prep.md')).toBe(played);
  });
});

test('an entry deleted from an earlier note is put back by the device that saved it', async () => {
  const campaign = await sailedSevenDays();
  const whole = campaign.text('S1.md');
  await campaign.edit('S1.md', entryText(whole, 5), '');
  await choose(campaign, 'S2.md', 'Put them back');
  expect([campaign.text('S1.md'), await standing(campaign, 'S2.md')]).toEqual([whole, 7]);
});

describe('histories that diverged', () => {
  async function diverged(move) {
    const campaign = await openCampaign({ 'Prep.md': noteWith(BLOCK), 'S1.md': noteWith('continues: [[Prep]]') });
    await campaign.play('Prep.md', day, day, day, correct({ hull: -1 }));
    const [phone, laptop] = [await campaign.onAnotherDevice(), await campaign.onAnotherDevice()];
    await phone.play('Prep.md', undo, move);
    await laptop.play('S1.md', day, day);
    await laptop.write('Prep.md', phone.text('Prep.md'));
    return laptop;
  }

  test.each([{ days: 20 }, { hull: -90 }])('are never joined silently (%j)', async (word) => {
    const campaign = await diverged(correct(word));
    expect(await standing(campaign, 'S1.md')).toContain('The days in Prep have changed since S1 went on from them');
    await choose(campaign, 'S1.md', 'Go back to the end of Prep');
    expect([daysIn(campaign, 'S1.md'), await standing(campaign, 'S1.md')]).toEqual([[], 3 + (word.days ?? 0)]);
  });

  test('can be joined on purpose, and then have their days counted again', async () => {
    const campaign = await diverged(correct({ days: 20 }));
    await choose(campaign, 'S1.md', 'Join them as they are');
    expect(await standing(campaign, 'S1.md')).toContain('says day 4, but the days up to it add up to day 24');
    await choose(campaign, 'S1.md', 'Count the days again');
    expect([daysIn(campaign, 'S1.md'), propertiesOf(campaign.text('S1.md'))['voyage-day']]).toEqual([[24, 25], 25]);
  });

  test("are not suspected when an earlier note's words are corrected", async () => {
    const played = await openCampaign({ 'Prep.md': noteWith(BLOCK), 'S1.md': noteWith('continues: [[Prep]]') });
    await played.play('Prep.md', day, addNote(1, 'Guls.'));
    await played.play('S1.md', day);
    const campaign = await played.onAnotherDevice();
    await campaign.edit('Prep.md', 'Guls', 'Gulls');
    expect(await standing(campaign, 'S1.md')).toBe(2);
  });
});

test('a broken link reads the vault once, and not again for each save or synced note', async () => {
  const lore = Array.from({ length: 30 }, (_, i) => [`Lore ${i}.md`, '```js\n1\n```\n']);
  const campaign = await openCampaign({
    ...Object.fromEntries(lore),
    'Prep.md': noteWith(BLOCK),
    'Broken.md': noteWith('continues: [[Gone]]'),
  });
  const broken = await campaign.tracker('Broken.md');
  const { reads } = campaign.app.vault.disk;
  await campaign.play('Prep.md', day, day);
  await campaign.write('New.md', 'Synced.');
  expect(campaign.app.vault.disk.reads - reads).toBeLessThan(10);
  expect(repairsOf(broken).map(({ label }) => label)).toEqual(['Link to Gull Rock run in Prep']);
});
