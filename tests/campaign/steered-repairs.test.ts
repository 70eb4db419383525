// Repairs of logs that hold changes of course, port calls, reveals and replaced takes.
import { describe, expect, test } from 'vitest';
import { makeFor, turnBack } from '../../src/voyage/engine/change-course';
import { addNote } from '../../src/voyage/engine/corrections';
import { makePortCall } from '../../src/voyage/engine/port-call';
import { rollAfresh } from '../../src/voyage/engine/steps';
import { reveal } from '../../src/voyage/model/reveals';
import { leftOf } from '../../src/voyage/model/state';
import { projectVoyage } from '../../src/voyage/players/projection';
import { choose, noteWith, openCampaign } from './campaign';
import { day, entriesIn, entryText, standing } from './three-notes';

/** She makes 150 km every day. */
const COASTER = `name: The wool run
route:
  - { to: Seaton, distance: 300 km, heading: E, port: true }
  - { to: Gull Rock, distance: 900 km, heading: E }
seed: wool
house-rules: { weather-dice: 1d1+4, group-dc: 1 }
crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: navigator, bonus: +6 }`;

const toIsle = makeFor({ name: 'Isle', x: 450, y: 300, port: true }, true);

async function played(...moves) {
  const campaign = await openCampaign({ 'Prep.md': noteWith(COASTER) });
  await campaign.play('Prep.md', ...moves);
  return campaign;
}

const voyageIn = async (campaign) => (await campaign.tracker('Prep.md')).view.voyage;

async function without(campaign, n) {
  const other = await campaign.onAnotherDevice();
  await other.edit('Prep.md', entryText(other.text('Prep.md'), n), '');
  return other;
}

describe('going on without a deleted day', () => {
  test.each([
    ['that reached a port', 3, [day, day, day, day]],
    ['that reached a port, before a change of course', 3, [day, day, day, toIsle, day, day, day]],
    ['that left a port, before a change of course', 4, [day, day, day, toIsle, day, day]],
    ['that reached the place of a diversion', 7, [day, day, day, toIsle, day, day, day, day]],
  ])('%s leaves her bound for the same stop, as far away', async (_, n, moves) => {
    const bearingsOf = ({ state }) => [state.waypoints[state.leg]?.name, leftOf(state)];
    const whole = await played(...moves);
    const damaged = await without(whole, n);
    await choose(damaged, 'Prep.md', 'Go on without it');
    expect(bearingsOf(await voyageIn(damaged))).toEqual(bearingsOf(await voyageIn(whole)));
  });
});

test('a change of course deleted just before the last entry is not called a slip in numbering for certain', async () => {
  const damaged = await without(await played(day, turnBack(), day), 3);
  expect(await standing(damaged, 'Prep.md')).toContain('unless the entry before it was deleted');
});

test('counting the days again moves notes and reveals with their days', async () => {
  const call = makePortCall({ days: 2, reason: 'A bribe' });
  const whole = await played(day, day, call, reveal(4, 'A bribe'), day, addNote(5, 'Gulls'), addNote(1, 'Fog'));
  const campaign = await whole.onAnotherDevice();
  await campaign.edit('Prep.md', 'days: 2', 'days: 3');
  await choose(campaign, 'Prep.md', 'Count the days again');
  expect(entriesIn(campaign, 'Prep.md').map((entry) => entry.day)).toEqual([0, 1, 2, 5, 5, 6, 6, 1]);
  expect(projectVoyage(await voyageIn(campaign)).entries[3].text).toBe('A bribe');
});

test("a reveal that another device's reveal of the same day overwrites is put back", async () => {
  const campaign = await played(day, addNote(1, 'Fog'), addNote(1, 'Gulls'));
  const phone = await campaign.onAnotherDevice();
  await phone.play('Prep.md', reveal(1, 'Gulls'));
  await campaign.play('Prep.md', reveal(1, 'Fog'));
  await campaign.write('Prep.md', phone.text('Prep.md'));
  await choose(campaign, 'Prep.md', 'Put them back');
  expect(entriesIn(campaign, 'Prep.md').flatMap(({ reveals }) => reveals ?? [])).toEqual(['Fog', 'Gulls']);
});

test('a day rolled afresh on another device is no loss, but an older copy over the new take is', async () => {
  const campaign = await played(day, day);
  const older = campaign.text('Prep.md');
  const phone = await campaign.onAnotherDevice();
  await phone.play('Prep.md', rollAfresh);
  await campaign.write('Prep.md', phone.text('Prep.md'));
  expect(await standing(campaign, 'Prep.md')).toBe(2);
  await phone.write('Prep.md', older);
  expect(await standing(phone, 'Prep.md')).toContain('lost 1 entry');
});
