import { resolve } from '../../src/voyage/engine/steps';
import { BLOCK, complaintOf, noteWith, openCampaign, propertiesOf } from './campaign';

export const day = resolve();
export const NOTES = ['Prep.md', 'S1.md', 'S2.md'];

/** Days 1 and 2 in Prep, 3 to 5 in S1, and 6 and 7 in S2: entries 1 to 3, 4 to 6, and 7 and 8. */
export async function sailedSevenDays(block = BLOCK, files = {}) {
  const campaign = await openCampaign({
    'Prep.md': noteWith(block),
    'S1.md': noteWith('continues: [[Prep]]'),
    'S2.md': noteWith('continues: [[Prep]]'),
    ...files,
  });
  await campaign.play('Prep.md', day, day);
  await campaign.play('S1.md', day, day, day);
  await campaign.play('S2.md', day, day);
  return campaign;
}

export const entryText = (text, n) => new RegExp(`^ {6}- n: ${n}\\n(?: {8}.*\\n)*`, 'm').exec(text)?.[0] ?? '';

export const entriesIn = (campaign, path) =>
  Object.values(propertiesOf(campaign.text(path))['voyage-log'])[0].entries ?? [];

export const daysIn = (campaign, path) => entriesIn(campaign, path).map((entry) => entry.day);

/** Why a note's tracker will play no new day, or else the day that it shows. */
export async function standing(campaign, path) {
  const tracker = await campaign.tracker(path);
  const { readOnly, voyage } = tracker.view;
  return complaintOf(tracker) ?? (readOnly?.severity === 'error' ? readOnly.message : voyage.state.elapsed);
}
