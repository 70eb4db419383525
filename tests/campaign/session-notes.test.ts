import { describe, expect, test, vi } from 'vitest';
import { listVoyages } from '../../src/campaign/list-voyages';
import { correct } from '../../src/voyage/engine/corrections';
import { resolve } from '../../src/voyage/engine/steps';
import { logEntries, undo } from '../../src/voyage/model/voyage';
import { setExhaustion } from '../voyage/playing';
import { BLOCK, Campaign, choose, complaintOf, noteWith, openCampaign, propertiesOf, repairsOf } from './campaign';

const day = resolve();
const daysIn = (campaign, path) =>
  Object.values(propertiesOf(campaign.text(path))['voyage-log'])[0].entries.map((entry) => entry.day);

const threeNotes = () =>
  openCampaign({
    'Prep.md': noteWith(BLOCK),
    'One.md': noteWith('continues: [[Prep]]'),
    'Two.md': noteWith('continues: [[One]]'),
  });

async function sailedOverThree() {
  const campaign = await threeNotes();
  await campaign.play('Prep.md', day);
  await campaign.play('One.md', day, day);
  await campaign.play('Two.md', day);
  return campaign;
}

test('each note keeps its own days, and all show the whole voyage', async () => {
  const campaign = await sailedOverThree();
  expect(['Prep.md', 'One.md', 'Two.md'].map((path) => daysIn(campaign, path))).toEqual([[0, 1], [2, 3], [4]]);
  campaign.start();
  for (const path of ['Prep.md', 'One.md']) {
    const tracker = await campaign.tracker(path);
    expect(tracker.view).toMatchObject({ readOnly: { path: 'Two.md' }, voyage: { state: { elapsed: 4 } } });
    expect(await campaign.settle(tracker.act(day))).toBe(false);
  }
});

test('a prep note that was never played in is left alone, and follows the sessions', async () => {
  const campaign = await threeNotes();
  const prep = await campaign.tracker('Prep.md');
  await campaign.play('One.md', day);
  await campaign.play('Two.md', day);
  expect(campaign.text('Prep.md')).toBe(noteWith(BLOCK));
  expect(prep.view).toMatchObject({ readOnly: { path: 'Two.md' }, voyage: { state: { elapsed: 2 } } });
});

test('a stale index does not let an earlier note play the same day again', async () => {
  const campaign = await threeNotes();
  const prep = await campaign.play('Prep.md', day);
  const session = await campaign.tracker('One.md');
  campaign.app.metadataCache.delayMs = 60_000;
  expect(await campaign.settle(Promise.all([session.act(day), prep.act(day)]))).toEqual([true, false]);
});

test('undo stops at the days of an earlier note', async () => {
  const campaign = await sailedOverThree();
  await expect(campaign.play('Two.md', undo, undo)).rejects.toThrow('That was played in One');
  expect((await campaign.tracker('One.md')).view).toMatchObject({ readOnly: undefined, canUndo: true });
});

test('arriving, and undoing it, shows in the summaries of every note', async () => {
  const campaign = await sailedOverThree();
  const statuses = () =>
    ['Prep.md', 'One.md', 'Two.md'].map((path) => propertiesOf(campaign.text(path))['voyage-status']);
  await campaign.play('Two.md', correct({ left: 0 }));
  expect(statuses()).toEqual(['arrived', 'arrived', 'arrived']);
  await campaign.play('Two.md', undo);
  expect(statuses()).toEqual(['under way', 'under way', 'under way']);
});

test('a renamed prep note loses nothing, and its link is mended with a click', async () => {
  const campaign = await sailedOverThree();
  await campaign.rename('Prep.md', 'Plans/Crossing.md');
  await campaign.play('Two.md', day);
  const one = await campaign.tracker('One.md');
  expect(one.view.voyage.state.elapsed).toBe(5);
  await campaign.settle(one.repair(one.view.warnings[0].repairs[0]));
  expect(campaign.text('One.md')).toContain('continues: [[Crossing]]');
});

test('a broken link in a note with no days offers the voyages there are', async () => {
  const campaign = await threeNotes();
  await campaign.rename('Prep.md', 'Crossing.md');
  const one = await campaign.tracker('One.md');
  expect(complaintOf(one)).toContain('no note called "Prep"');
  expect(repairsOf(one).map(({ label }) => label)).toEqual(['Link to Gull Rock run in Crossing']);
  await campaign.settle(one.repair(repairsOf(one)[0]));
  await campaign.play('One.md', day);
});

test('a missing note is explained', async () => {
  const campaign = await sailedOverThree();
  await campaign.settle(campaign.app.vault.delete(campaign.file('One.md')));
  expect(complaintOf(await campaign.tracker('Two.md'))).toContain(
    'Entries 3 to 4 are missing from this voyage, after those in Prep and before those in Two',
  );
});

test.each([
  ['One.md', 'entries 3 to 4', 'Take these days out of Copy'],
  ['Prep.md', 'the beginning', 'Make Copy a voyage of its own'],
])('a copy of %s is explained, and can be set apart', async (path, what, label) => {
  const campaign = await sailedOverThree();
  await campaign.write('Copy.md', campaign.text(path));
  const two = await campaign.tracker('Two.md');
  expect(complaintOf(two)).toContain(`both hold ${what} of this voyage`);
  await campaign.settle(two.repair(repairsOf(two).find((repair) => repair.label === label)));
  expect(two.view.voyage.state.elapsed).toBe(4);
});

test('a later note whose properties break stops the earlier ones too', async () => {
  const campaign = await sailedOverThree();
  const one = await campaign.tracker('One.md');
  await campaign.edit('Two.md', '---\n', '---\nbroken: `x`\n');
  expect(one.view.errors).toMatchObject([{ path: 'Two.md', line: 2 }]);
});

test.each([
  [{ 'A.md': noteWith('continues: [[B]]'), 'B.md': noteWith('continues: [[A]]') }, 'run in a circle'],
  [{ 'A.md': noteWith('after: [[B]]\ndistance: 5'), 'B.md': noteWith('after: [[A]]\ndistance: 5') }, 'run in a circle'],
  [
    { 'A.md': noteWith('continues: [[B]]'), 'B.md': noteWith(BLOCK, BLOCK.replace('Gull Rock run', 'Home')) },
    'Say which',
  ],
  [{ 'A.md': noteWith('continues: [[B]]'), 'B.md': 'Only prose.' }, 'has no other voyage block'],
])('links that lead nowhere say why (%#)', async (files, words) => {
  expect(complaintOf(await (await openCampaign(files)).tracker('A.md'))).toContain(words);
});

test('a voyage after another starts with the ship and crew as they were left, and keeps that start', async () => {
  const campaign = await sailedOverThree();
  const { state } = (await campaign.play('Two.md', setExhaustion('Oru', 2), correct({ hull: -40, left: 0 }))).view
    .voyage;
  await campaign.write('Home.md', noteWith('name: Home\nafter: [[Two]]\ndistance: 600'));
  const start = {
    hull: state.hull,
    rations: state.rations,
    elapsed: 0,
    status: 'planned',
    plan: { from: 'Gull Rock', hull: 300 },
  };
  const home = await campaign.tracker('Home.md');
  expect(home.view.voyage.state).toMatchObject(start);
  expect(home.view.voyage.state.crew[1]).toMatchObject({ name: 'Oru', lasting: 2 });
  await campaign.play('Home.md', day);
  await campaign.play('Two.md', undo);
  expect(home.view.voyage.states[0]).toMatchObject(start);
});

test('the list of voyages has each once, at the note where it was last played', async () => {
  const campaign = await sailedOverThree();
  await campaign.write('Plans.md', noteWith(BLOCK.replace('Gull Rock run', 'Later'), 'name: Bad\ndistance: far'));
  expect(await campaign.settle(listVoyages(campaign.registry))).toMatchObject([
    { name: 'Gull Rock run', path: 'Two.md', status: 'under way', day: 4 },
    { name: 'Later', path: 'Plans.md', status: 'planned' },
    { name: 'Bad', error: expect.stringContaining('far') },
  ]);
});

const OTHER = BLOCK.replace('Gull Rock run', 'Home run').replace('1500', '900');
const UNNAMED = BLOCK.replace('name: Gull Rock run\n', '');
const dayIn = async (campaign, path, index = 0) => {
  const tracker = await campaign.tracker(path, index);
  return complaintOf(tracker) ?? tracker.view.voyage.state.elapsed;
};

async function playBlock(campaign, path, index, ...moves) {
  const tracker = await campaign.tracker(path, index);
  for (const move of moves) expect(await campaign.settle(tracker.act(move)), tracker.failure).toBe(true);
}

describe('links', () => {
  test.each(['[[Prep|the plan]]', '[[Prep#The crossing]]', '[[Plans/Prep]]', '"[[prep.md]]"', '[plan](Plans/Prep.md)'])(
    '%s continues the voyage',
    async (link) => {
      const campaign = await openCampaign({
        'Plans/Prep.md': noteWith(BLOCK),
        'One.md': noteWith(`continues: ${link}`),
      });
      await campaign.play('Plans/Prep.md', day);
      await campaign.play('One.md', day);
      expect(await dayIn(campaign, 'Plans/Prep.md')).toBe(2);
    },
  );

  test('a renamed middle session does not cut off the ones after it', async () => {
    const campaign = await sailedOverThree();
    await campaign.rename('One.md', 'Old/First.md');
    await choose(campaign, 'Two.md', 'Mend the link');
    expect(await dayIn(campaign, 'Two.md')).toBe(4);
  });

  test('a new note with the old title does not take a session over', async () => {
    const campaign = await sailedOverThree();
    await campaign.rename('Prep.md', 'Old prep.md');
    await campaign.write('Prep.md', noteWith(BLOCK));
    expect(await dayIn(campaign, 'One.md')).toContain('One holds days of another voyage');
    await choose(campaign, 'One.md', 'Link to Gull Rock run in Old prep');
    expect([await dayIn(campaign, 'Two.md'), await dayIn(campaign, 'Prep.md')]).toEqual([4, 0]);
  });

  test('a nearer note of the same title does not take a session over', async () => {
    const campaign = await openCampaign({
      'Plans/Prep.md': noteWith(BLOCK),
      'One.md': noteWith('continues: [[Prep]]'),
    });
    await campaign.play('Plans/Prep.md', day);
    await campaign.play('One.md', day);
    await campaign.write('Prep.md', noteWith(BLOCK));
    await choose(campaign, 'One.md', 'Link to Gull Rock run in Prep');
    await campaign.play('One.md', day);
    expect([await dayIn(campaign, 'Plans/Prep.md'), await dayIn(campaign, 'Prep.md')]).toEqual([3, 0]);
  });

  test('a second voyage in the prep note does not stop the sessions of the first', async () => {
    const campaign = await sailedOverThree();
    await campaign.write('Prep.md', campaign.text('Prep.md') + noteWith(OTHER));
    expect(await dayIn(campaign, 'Two.md')).toBe(4);
    await choose(campaign, 'One.md', 'Mend the link');
    expect(campaign.text('One.md')).toContain('continues: [[Prep#Gull Rock run]]');
  });

  test("a broken link does not borrow the voyage of the note's other block", async () => {
    const campaign = await sailedOverThree();
    await campaign.write('Two.md', campaign.text('Two.md') + noteWith('continues: [[Gone]]'));
    expect(await dayIn(campaign, 'Two.md', 1)).toContain('no note called "Gone"');
  });

  test('days whose set-up is gone are not passed over in silence', async () => {
    const campaign = await sailedOverThree();
    await campaign.write('Other.md', noteWith(OTHER));
    await campaign.play('Other.md', day);
    await campaign.settle(campaign.app.vault.delete(campaign.file('Prep.md')));
    await campaign.edit('One.md', 'continues: [[Prep]]', 'continues: [[Other]]');
    expect((await campaign.tracker('One.md')).view.warnings[0].message).toContain('"Gull Rock run" are not counted');
  });

  test.each([UNNAMED, BLOCK.replace('Gull Rock run', '"Run #2 | [north]"')])(
    'the list of voyages links to the right one of several (%#)',
    async (block) => {
      const campaign = await openCampaign({ 'Prep.md': noteWith(OTHER, block) });
      await playBlock(campaign, 'Prep.md', 1, day);
      const [, listed] = await campaign.settle(listVoyages(campaign.registry));
      await campaign.write('One.md', noteWith(`continues: ${listed.linkFrom('One.md')}`));
      expect(await dayIn(campaign, 'One.md')).toBe(1);
    },
  );
});

describe('several voyages in a session note', () => {
  test('one is continued and the next set out after it, and later notes can link to either', async () => {
    const campaign = await openCampaign({
      'Prep.md': noteWith(BLOCK),
      'One.md': noteWith('continues: [[Prep]]', 'name: Home\nafter: [[One]]\ndistance: 900'),
      'Two.md': noteWith('continues: [[One]]'),
      'Three.md': noteWith('continues: [[One#Home]]'),
    });
    await playBlock(campaign, 'One.md', 0, day, day, correct({ hull: -40 }));
    await playBlock(campaign, 'One.md', 1, day);
    await choose(campaign, 'Two.md', 'Link to Gull Rock run');
    expect([await dayIn(campaign, 'Two.md'), await dayIn(campaign, 'Three.md')]).toEqual([2, 1]);
    expect((await campaign.tracker('Three.md')).view.voyage.states[0].hull).toBeLessThanOrEqual(260);
  });

  test('two without names keep their own days, saved at once under an open editor', async () => {
    const campaign = await openCampaign({
      'A.md': noteWith(UNNAMED),
      'B.md': noteWith(UNNAMED),
      'One.md': noteWith('continues: [[A]]', 'continues: [[B]]'),
    });
    const view = campaign.app.workspace.open(campaign.file('One.md'));
    const [a, b] = [await campaign.tracker('One.md'), await campaign.tracker('One.md', 1)];
    await campaign.settle(a.act(day));
    expect(b.view.warnings).toEqual([]);
    view.edit((text) => `${text}Typed.`);
    await campaign.settle(Promise.all([a.act(day), b.act(day), a.act(day)]));
    campaign.start();
    expect([await dayIn(campaign, 'A.md'), await dayIn(campaign, 'B.md')]).toEqual([3, 1]);
    expect(campaign.text('One.md')).toMatch(/Typed\.$/);
  });

  test('a name in a continuing block says which voyage', async () => {
    const campaign = await openCampaign({
      'Prep.md': noteWith(BLOCK, OTHER),
      'One.md': noteWith('continues: [[Prep]]\nname: Home run'),
    });
    await campaign.play('One.md', day);
    expect([await dayIn(campaign, 'Prep.md'), await dayIn(campaign, 'Prep.md', 1)]).toEqual([0, 1]);
  });
});

describe('renaming a voyage that spans notes', () => {
  test.each([
    ['played in', [day], 3],
    ['undone to nothing', [day, undo], 2],
    ['never played in', [], 2],
  ])('keeps its log when asked, with the prep note %s', async (_, moves, days) => {
    const campaign = await openCampaign({
      'Prep.md': noteWith(BLOCK, OTHER),
      'One.md': noteWith('continues: [[Prep#Gull Rock run]]'),
    });
    await campaign.play('Prep.md', ...moves);
    await campaign.play('One.md', day, day);
    await campaign.edit('Prep.md', '\nname: Gull Rock run', '\nname: Crossing');
    await choose(campaign, 'Prep.md', 'Keep the log of "Gull Rock run"');
    const shown = [
      await dayIn(campaign, 'Prep.md'),
      await dayIn(campaign, 'One.md'),
      await dayIn(campaign, 'Prep.md', 1),
    ];
    expect(shown).toEqual([days, days, 0]);
  });

  test('a new voyage under the old name starts with no days', async () => {
    const campaign = await sailedOverThree();
    await campaign.edit('Prep.md', '\nname: Gull Rock run', '\nname: Crossing');
    await choose(campaign, 'Prep.md', 'Keep the log of "Gull Rock run"');
    await campaign.write('Prep.md', campaign.text('Prep.md') + noteWith(BLOCK));
    expect([await dayIn(campaign, 'Prep.md'), await dayIn(campaign, 'Prep.md', 1)]).toEqual([4, 0]);
  });
});

describe('a prep note that was never played in', () => {
  async function sailedInOne() {
    const campaign = await threeNotes();
    await campaign.play('One.md', day, day);
    return campaign;
  }

  test('can be renamed, and a copy of it is a new voyage', async () => {
    const campaign = await sailedInOne();
    await campaign.write('Copy.md', campaign.text('Prep.md'));
    await campaign.rename('Prep.md', 'Plans/Crossing.md');
    const shown = [];
    for (const path of ['One.md', 'Plans/Crossing.md', 'Copy.md']) shown.push(await dayIn(campaign, path));
    expect(shown).toEqual([2, 2, 0]);
  });

  test('keeps its days when it is renamed with no link updated', async () => {
    const campaign = await sailedInOne();
    await campaign.settle(campaign.app.vault.rename(campaign.file('Prep.md'), 'Crossing.md'));
    await choose(campaign, 'One.md', 'Link to Gull Rock run in Crossing');
    await campaign.play('One.md', day);
    campaign.start();
    expect(await dayIn(campaign, 'Crossing.md')).toBe(3);
  });

  test('does not hand its days to another voyage written in its place', async () => {
    const campaign = await sailedInOne();
    await campaign.write('Prep.md', noteWith(OTHER));
    await choose(campaign, 'Prep.md', 'Start a new log');
    expect(await dayIn(campaign, 'Prep.md')).toBe(0);
  });

  test('stops when the log of its session has a fault', async () => {
    const campaign = await sailedInOne();
    await campaign.edit('One.md', 'n: 3', 'n: 9');
    expect((await campaign.tracker('Prep.md')).view.errors).toMatchObject([{ path: 'One.md' }]);
  });

  test.each(['Prep.md', 'Two.md'])('notices that another device began the voyage in %s', async (path) => {
    const elsewhere = await threeNotes();
    await elsewhere.play(path, day);
    const campaign = await sailedInOne();
    await campaign.write(path, elsewhere.text(path));
    expect(await dayIn(campaign, 'One.md')).toContain('both hold entries 1 to 2');
    await choose(campaign, 'One.md', `Take these days out of ${path.replace('.md', '')}`);
    await campaign.play('Two.md', day);
    campaign.start();
    expect([await dayIn(campaign, 'Prep.md'), await dayIn(campaign, 'Two.md')]).toEqual([3, 3]);
  });
});

describe("the app's index", () => {
  test('while it is cold, no day is played twice, and it is used once it has filled', async () => {
    const { app } = await sailedOverThree();
    const campaign = new Campaign({ ...Object.fromEntries(app.vault.disk.files), 'Lore.md': 'Old tales.' });
    expect((await campaign.tracker('Prep.md')).view.readOnly).toMatchObject({ path: 'Two.md' });
    vi.spyOn(campaign.app.metadataCache, 'trigger').mockReturnValue(undefined);
    await campaign.app.metadataCache.indexAll();
    expect(campaign.registry.cache.vault.notesWithLog(undefined, 'Prep.md')).toEqual(['One.md', 'Two.md']);
  });

  test('while it lags behind a sync, no day is played twice', async () => {
    const campaign = await threeNotes();
    const prep = await campaign.play('Prep.md', day);
    const elsewhere = new Campaign(Object.fromEntries(campaign.app.vault.disk.files));
    await elsewhere.play('One.md', day);
    campaign.app.metadataCache.delayMs = 60_000;
    const synced = campaign.app.vault.writeFromOutside('One.md', elsewhere.text('One.md'));
    expect(await campaign.settle(synced.then(() => prep.act(day)))).toBe(false);
    expect(prep.failure).toBe('This voyage goes on in One.');
  });
});

test.each(['crew-check', 'stations', 'travel-dice'])(
  'the lost stay lost and the ill stay ill through voyages after one another, under %s',
  async (rules) => {
    const length = rules === 'travel-dice' ? 'days: 9' : 'distance: 900';
    const crew = 'crew: [{name: Mira, role: captain}, {name: Oru, role: navigator}, {name: Tam, role: carpenter}]';
    const campaign = await openCampaign({
      'A.md': noteWith(`distance: 900\n${crew}`),
      'B.md': noteWith(`after: [[A]]\nrules: ${rules}\n${length}`),
      'C.md': noteWith(`after: [[B]]\n${length}`),
    });
    const outcome = { fate: [['Tam', 'lost']], ill: [['Oru', { illness: 'seasickness', days: 5 }]] };
    await campaign.play('A.md', (voyage) => logEntries(voyage, [{ kind: 'gm', day: 0, outcome, facts: {} }]));
    await campaign.play('B.md', correct({ hull: -1 }));
    await campaign.play('C.md', correct({ hull: -1 }));
    campaign.start();
    expect((await campaign.tracker('C.md')).view.voyage.state).toMatchObject({
      hull: 298,
      crew: [{ fate: 'aboard' }, { illnesses: [{ illness: 'seasickness', until: 5 }] }, { fate: 'lost' }],
    });
  },
);

test('a full note refuses more entries, and the next note carries on', async () => {
  const campaign = await threeNotes();
  const note = { kind: 'note', day: 0, outcome: {}, facts: {}, text: 'Calm.' };
  await campaign.play('Prep.md', (voyage) => logEntries(voyage, Array(1999).fill(note)));
  await expect(campaign.play('Prep.md', day)).rejects.toThrow('at most 2,000 entries');
  expect((await campaign.play('One.md', day)).view.parts.at(-1)).toEqual({ path: 'One.md', first: 2001, last: 2001 });
});
