import { effect } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import * as joining from '../../src/campaign/join/join-log';
import { newDraft } from '../../src/voyage/engine/draft';
import { correct } from '../../src/voyage/engine/corrections';
import { canSail, resolve, sailOn } from '../../src/voyage/engine/steps';
import { applyChange, undo } from '../../src/voyage/model/voyage';
import { BLOCK, Campaign, complaintOf, noteWith, openCampaign, propertiesOf, repairsOf } from './campaign';

const NOTE = 'Prep.md';
const day = resolve();

describe('saving', () => {
  test('five clicks at once give five days, in five writes, and opening writes nothing', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.tracker(NOTE);
    expect(campaign.app.vault.disk.writes).toBe(0);
    await campaign.settle(Promise.all([1, 2, 3, 4, 5].map(() => tracker.act(day))));
    expect(campaign.app.vault.disk.writes).toBe(5);
    expect(propertiesOf(campaign.text(NOTE))).toMatchObject({ 'voyage-day': 5, 'voyage-status': 'under way' });
  });

  test('a click joins the log once', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.play(NOTE, day);
    const joinLog = vi.spyOn(joining, 'joinLog');
    await campaign.settle(tracker.act(day));
    expect([tracker.view.voyage.state.steps, joinLog.mock.calls.length]).toEqual([2, 1]);
  });

  test('what is written to the note just before a click is kept', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.play(NOTE, day);
    const written = campaign.app.vault.writeFromOutside(NOTE, `${campaign.text(NOTE)}Land ho.\n`);
    await campaign.settle(Promise.all([written, tracker.act(day)]));
    expect(campaign.text(NOTE)).toMatch(/voyage-day: 2[^]*Land ho\.\n$/);
  });

  test('a failed write says so, and the day is never shown', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.tracker(NOTE);
    const shown = [];
    effect(() => void shown.push(tracker.view.voyage.entries.length));
    campaign.app.vault.disk.failNextWrite('The disk is full.');
    expect(await campaign.settle(tracker.act(day))).toBe(false);
    expect(tracker.failure).toBe('Nothing was saved. The disk is full.');
    expect(new Set(shown)).toEqual(new Set([0]));
  });

  test.each([true, false])('a byte order mark is left as the app shows it (%s)', async (isSeen) => {
    const campaign = await openCampaign({ [NOTE]: `\uFEFF---\na: 1\n---\n${noteWith(BLOCK)}` });
    campaign.app.vault.processSeesBom = isSeen;
    await campaign.play(NOTE, day, day);
    expect(campaign.text(NOTE).startsWith(`${isSeen ? '\uFEFF' : ''}---\na: 1\nvoyage-log`)).toBe(true);
  });

  test('saving and reopening after every step equals an unbroken game, and the text around it stays', async () => {
    await openCampaign({});
    const blocks = [
      BLOCK.replaceAll('+12', '+1').replace('hands: 9', 'hands: 3'),
      'name: Isles\nrules: stations\nroute: [{distance: 333, heading: 17}, {distance: 90 miles, port: true}, {distance: 50}]\ncrew: [{name: "A; b=c", role: captain}, {name: Ives, role: carpenter}]',
      'name: Far\nrules: travel-dice\ndays: 30\nrations: 9\ncrew: [{name: "007"}, {name: __proto__}]',
    ];
    const property = fc.asyncProperty(fc.constantFrom(...blocks), fc.nat(), async (block, seed) => {
      const body = noteWith(`${block.replace('seed: wren\n', '')}\nseed: ${seed}`);
      const campaign = new Campaign({ [NOTE]: `---\ncode: 007 # mine\n---\n${body}` });
      let unbroken = (await campaign.tracker(NOTE)).view.voyage;
      for (let steps = 0; steps < 12 && canSail(unbroken.state); steps++) {
        unbroken = applyChange(unbroken, day(unbroken));
        await campaign.play(NOTE, day);
        campaign.start();
        expect((await campaign.tracker(NOTE)).view.voyage.state).toEqual(unbroken.state);
      }
      expect(campaign.text(NOTE).replace(/^voyage-log:[^]*?^---/m, '---')).toBe(`---\ncode: 007 # mine\n---\n${body}`);
    });
    await fc.assert(property, { seed: 2, numRuns: 24 });
  });
});

describe('second thoughts', () => {
  test('undo takes a whole Sail on, keeps the dice, and redo puts it back', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK.replace('seed: wren\n', '')) });
    const tracker = await campaign.play(NOTE, sailOn);
    const sailed = campaign.text(NOTE);
    await campaign.settle(tracker.act(undo));
    expect(tracker.view).toMatchObject({ canUndo: false, canRedo: true, voyage: { entries: [] } });
    await campaign.settle(tracker.act(tracker.redo));
    expect(campaign.text(NOTE)).toBe(sailed);
    await campaign.settle(tracker.act(undo));
    campaign.start();
    await campaign.play(NOTE, sailOn);
    expect(campaign.text(NOTE)).toBe(sailed);
  });

  test('a later take that keeps no earlier one, as in format 1, comes back the same, and a new action ends redo', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.play(NOTE, day, day, resolve({ take: 1 }));
    const afresh = campaign.text(NOTE);
    await campaign.settle(tracker.act(undo));
    await campaign.play(NOTE, day);
    expect(campaign.text(NOTE)).toBe(afresh);
    expect(tracker.view.canRedo).toBe(false);
  });

  test('entries that an editor or a sync takes away are offered back', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.play(NOTE, day);
    const first = campaign.text(NOTE);
    await campaign.play(NOTE, day);
    const second = campaign.text(NOTE);
    await campaign.write(NOTE, first);
    const { message, repairs } = tracker.view.readOnly;
    expect(message).toContain('lost 1 entry saved here, up to day 2');
    await campaign.settle(tracker.repair(repairs[0]));
    expect([campaign.text(NOTE), tracker.view.readOnly]).toEqual([second, undefined]);
  });

  test('a half-played first day keeps its dice through a rename and a restart', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK.replace('seed: wren\n', '')) });
    const tracker = await campaign.tracker(NOTE);
    const draft = { ...newDraft(tracker.view.voyage), answers: { 'roll 1 weather': { text: '12' } } };
    tracker.setDraft(draft);
    await campaign.rename(NOTE, 'Moved.md');
    campaign.start();
    const again = await campaign.tracker('Moved.md');
    expect([again.draft, again.view.voyage.seed]).toEqual([draft, tracker.view.voyage.seed]);
  });
});

describe('editing the block', () => {
  test('changes the future and is logged with the next action', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const past = (await campaign.play(NOTE, day, day)).view.voyage.states;
    await campaign.edit(NOTE, 'rations: 20', 'rations: 30');
    const { voyage } = (await campaign.play(NOTE, correct({ hull: -1 }))).view;
    expect(voyage.states.slice(0, 3)).toEqual(past);
    expect(voyage.entries.map(({ kind }) => kind)).toEqual(['set-up', 'step', 'step', 'set-up', 'gm']);
    expect(voyage.state.rations).toBe(past[2].rations + 10);
  });

  test.each([
    [0, 'Keep the log of "Gull Rock run"', 2, ['Home run']],
    [1, 'Start a new log', 0, ['Gull Rock run', 'Home run']],
  ])('a new name offers to keep the log, or not (%i)', async (index, label, entries, names) => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    await campaign.play(NOTE, day);
    await campaign.edit(NOTE, '\nname: Gull Rock run', '\nname: Home run');
    const tracker = await campaign.tracker(NOTE);
    expect(repairsOf(tracker)[index].label).toBe(label);
    await campaign.settle(tracker.repair(repairsOf(tracker)[index]));
    expect(tracker.view.voyage.entries).toHaveLength(entries);
    expect(Object.keys(propertiesOf(campaign.text(NOTE))['voyage-log'])).toEqual(names);
  });

  test('other rules are refused under a log, and taken once it is undone', async () => {
    const block = 'distance: 300\ncrew: [{name: Mira, role: captain}]';
    const campaign = await openCampaign({ [NOTE]: noteWith(block) });
    const tracker = await campaign.play(NOTE, day);
    await campaign.edit(NOTE, 'distance:', 'rules: stations\ndistance:');
    expect(complaintOf(await campaign.tracker(NOTE))).toContain('Put back "rules: crew-check"');
    await campaign.settle(tracker.act(undo));
    await campaign.play(NOTE, day);
    expect(propertiesOf(campaign.text(NOTE))['voyage-log'].Voyage.rules).toBe('stations');
  });

  test('two blocks of one name are refused', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK, BLOCK.replace('1500', '900')) });
    expect(complaintOf(await campaign.tracker(NOTE, 1))).toContain('Give each a name of its own');
  });
});

describe('what the device keeps', () => {
  const draftOf = ({ view }) => ({ ...newDraft(view.voyage), answers: { 'roll 1 weather': { text: '12' } } });

  test.each([0, 1])('a half-played day outlives a mistake in the block, after %i days', async (days) => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.play(NOTE, ...Array(days).fill(day));
    tracker.setDraft(draftOf(tracker));
    await campaign.edit(NOTE, 'hands: 9', 'hands: [9');
    expect((await campaign.tracker(NOTE)).view.kind).toBe('errors');
    await campaign.edit(NOTE, 'hands: [9', 'hands: 8');
    expect((await campaign.tracker(NOTE)).draft).toEqual(draftOf(tracker));
  });

  test('a half-played first day follows a note that is renamed while closed', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    const tracker = await campaign.tracker(NOTE);
    tracker.setDraft(draftOf(tracker));
    campaign.start();
    await campaign.rename(NOTE, 'Moved.md');
    expect((await campaign.tracker('Moved.md')).draft).toEqual(draftOf(tracker));
  });

  test.each([
    ['renamed', (campaign) => campaign.rename(NOTE, 'Moved.md')],
    ['deleted', (campaign) => campaign.settle(campaign.app.vault.delete(campaign.file(NOTE)))],
  ])('a new note is not offered the days of a %s one with its title', async (_, clear) => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
    await campaign.play(NOTE, day);
    await clear(campaign);
    await campaign.write(NOTE, noteWith(BLOCK));
    expect((await campaign.tracker(NOTE)).view).toMatchObject({ warnings: [], readOnly: undefined });
  });
});

describe('other notes', () => {
  test('no log is written into a note that has no block', async () => {
    const campaign = await openCampaign({ 'Untitled.md': 'A shopping list.' });
    const tracker = campaign.registry.open('Untitled.md', BLOCK);
    expect(await campaign.settle(tracker.act(day))).toBe(false);
    expect(campaign.text('Untitled.md')).toBe('A shopping list.');
  });

  test('an edit or a half-played day elsewhere neither reads a note nor draws the tracker again', async () => {
    const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK), 'Other.md': noteWith(BLOCK), 'Lore.md': '' });
    const [tracker, other] = [await campaign.play(NOTE, day), await campaign.tracker('Other.md')];
    const { reads } = campaign.app.vault.disk;
    const drawn = vi.fn();
    effect(() => void drawn(tracker.view, tracker.draft, tracker.failure));
    drawn.mockClear();
    await campaign.write('Lore.md', 'Old tales.');
    other.setDraft(newDraft(other.view.voyage));
    expect([campaign.app.vault.disk.reads, drawn.mock.calls]).toEqual([reads, []]);
  });

  test('notes are let go of once their trackers have closed', async () => {
    const paths = Array.from({ length: 12 }, (_, i) => `${i}.md`);
    const campaign = await openCampaign(Object.fromEntries(paths.map((path) => [path, noteWith(BLOCK)])));
    for (const path of paths) campaign.registry.close(await campaign.tracker(path));
    const { reads } = campaign.app.vault.disk;
    for (const path of paths) await campaign.registry.cache.read(path);
    expect(campaign.app.vault.disk.reads - reads).toBe(4);
  });
});
