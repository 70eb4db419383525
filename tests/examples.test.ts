import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { findBlocks } from '../src/note/block';
import { canSail, resolve } from '../src/voyage/engine/steps';
import { complaintOf, noteWith, openCampaign } from './campaign/campaign';
import { notesIn } from './manual';

// A block with no seed draws one from here.
vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(3));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(md|svg)$/.test(path))
    .map((path) => [path, readFileSync(`${folder}/${path}`, 'utf8')]);

const demoVault = filesIn('demo-vault');

// The block reference has linked notes of its own, and its own test.
const docs = [['README.md', readFileSync('README.md', 'utf8')], ...filesIn('docs')].filter(
  ([path]) => path !== 'block.md',
);

const examples = [
  ...demoVault.flatMap(([path, text]) => (findBlocks(text).length ? [[path, path, text, {}]] : [])),
  ...docs.flatMap(([path, text]) =>
    findBlocks(text).map(({ source, line }) => [`${path}:${line}`, 'Example.md', noteWith(source), notesIn(text)]),
  ),
];

test.each(examples)('%s plays, and reopens the same', async (_, path, text, notes) => {
  const campaign = await openCampaign({ ...Object.fromEntries(demoVault), ...notes, [path]: text });
  const tracker = await campaign.tracker(path);
  expect(complaintOf(tracker)).toBeUndefined();
  expect(tracker.view.voyage.setup.crew.flatMap(({ sheet }) => sheet?.warnings ?? [])).toEqual([]);
  for (let steps = 0; steps < 3 && canSail(tracker.view.voyage.state); steps++) await campaign.play(path, resolve());
  campaign.start();
  const { state } = (await campaign.tracker(path)).view.voyage;
  expect(state.steps).toBeGreaterThan(0);
  expect(state).toEqual(tracker.view.voyage.state);
});
