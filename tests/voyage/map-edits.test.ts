import { expect, test } from 'vitest';
import { drawChart } from '../../src/review/chart/chart';
import { trackOf } from '../../src/review/chart/track';
import { resolve } from '../../src/voyage/engine/steps';
import { toPixel } from '../../src/voyage/model/placement';
import { leftOf } from '../../src/voyage/model/state';
import { logEntries } from '../../src/voyage/model/voyage';
import { projectVoyage } from '../../src/voyage/players/projection';
import { noteWith, openCampaign } from '../campaign/campaign';

const FAIR = `house-rules: { weather-dice: 1d1+4, group-dc: 1 }
crew: [{ name: Mira, role: captain, bonus: +5 }, { name: Oru, role: navigator, bonus: +5 }]`;
const laid = (start, scale, ...legs) =>
  `map: { image: [[Coast.png]], start: [${start}], scale: ${scale} }\nroute: [${legs.map((leg) => `{ ${leg} }`).join(', ')}]`;
const NORTH = 'distance: 400 km, heading: N';
const EAST = 'distance: 1200 km, heading: E';
const LAID = laid('100, 300', 2, NORTH, EAST);

/** 150 km a day. `edit` puts another route in the block, and gives the voyage. */
async function sailed(route, days, files = {}) {
  const campaign = await openCampaign({ 'Coast.png': '', 'Voyage.md': noteWith(`${route}\n${FAIR}`), ...files });
  const play = async (count) => (await campaign.play('Voyage.md', ...Array(count).fill(resolve()))).view.voyage;
  const edit = async (next) => {
    await campaign.edit('Voyage.md', route, (route = next));
    return play(0);
  };
  return { campaign, before: await play(days), edit, play };
}

const pixelsOf = (voyage, points) =>
  points.map((point) => Object.values(toPixel(voyage.setup.map.placement, point)).map(Math.round));
const onMap = (voyage) => pixelsOf(voyage, [...trackOf(voyage), voyage.state.position]);

test('the ship and her track stay put when the first stop is dragged, also once that is logged', async () => {
  const { campaign, before, edit, play } = await sailed(LAID, 7);
  const dragged = await edit(laid('300, 100', 2, 'distance: 400 km, heading: W', EAST));
  expect(onMap(dragged)).toEqual(onMap(before));
  expect(leftOf(dragged.state)).toBeCloseTo(550);
  await play(1);
  const { voyage } = (await (await campaign.onAnotherDevice()).tracker('Voyage.md')).view;
  expect(voyage.pending).toBeUndefined();
  expect(onMap(voyage).slice(0, 7)).toEqual(onMap(before).slice(0, 7));
  expect(leftOf(voyage.state)).toBeCloseTo(400);
  const { marks, shapes } = drawChart(projectVoyage(voyage), { width: 600, picked: 2 });
  expect(shapes.map(({ text }) => text)).not.toContain('?');
  const wake = shapes.find(({ attributes }) => 'data-track' in attributes).attributes.d;
  expect(parseFloat(wake.slice(1))).toBeCloseTo(marks[0].x, 0);
});

test('before she sails, the ship goes with the first stop', async () => {
  const { campaign, edit } = await sailed(LAID, 1);
  await campaign.play('Voyage.md', ({ entries }) => ({ drop: entries.length - 1, add: [] }));
  expect((await edit(laid('300, 100', 2, EAST))).state.position).toEqual({ x: 0, y: 0 });
});

test('a new scale leaves her where she is on the map', async () => {
  const { before, edit } = await sailed(LAID, 7);
  const halved = await edit(laid('100, 300', 1, 'distance: 200 km, heading: N', 'distance: 600 km, heading: E'));
  expect(onMap(halved)).toEqual(onMap(before));
  expect(leftOf(halved.state)).toBeCloseTo(275);
});

test('a map laid under way puts her and her track along the route, with as far to go', async () => {
  const { edit } = await sailed('distance: 1600 km', 3);
  const voyage = await edit(LAID);
  expect(onMap(voyage)).toEqual([
    [100, 225],
    [100, 150],
    [125, 100],
    [125, 100],
  ]);
  expect(pixelsOf(voyage, trackOf(voyage)[2].via)).toEqual([[100, 100]]);
  expect(leftOf(voyage.state)).toBeCloseTo(1150);
});

test('on another map she is still between the same two stops', async () => {
  const skerry = (km) => `to: Skerry, distance: ${km} km, heading: N`;
  const { edit } = await sailed(laid('100, 300', 2, skerry(300), EAST), 4, { 'Other.png': '' });
  const { state } = await edit(
    laid('5, 900', 1, skerry(800), 'distance: 400 km, heading: E').replace('Coast', 'Other'),
  );
  expect(state).toMatchObject({ leg: 1, position: { x: 100, y: 800 } });
});

test('a stop put in astern does not turn her round, though no stop has a name', async () => {
  const { edit } = await sailed(LAID, 7);
  const half = 'distance: 200 km, heading: N';
  expect(leftOf((await edit(laid('100, 300', 2, half, half, EAST))).state)).toBeCloseTo(550);
});

test('the stops of a changed course stay put too', async () => {
  const { campaign, edit } = await sailed(LAID, 1);
  const course = [{ x: 400, y: 0, name: 'Isle' }];
  const divert = (voyage) =>
    logEntries(voyage, [{ kind: 'gm', day: 1, outcome: { course, boundFor: 'Isle' }, facts: {} }]);
  await campaign.play('Voyage.md', divert);
  const halved = await edit(laid('100, 300', 1, 'distance: 200 km, heading: N', 'distance: 600 km, heading: E'));
  expect(pixelsOf(halved, [halved.state.position, halved.state.waypoints.at(-1)])).toEqual([
    [100, 225],
    [300, 300],
  ]);
  expect(leftOf(halved.state)).toBeCloseTo(Math.hypot(200, 75));
});

test('she stays put when the note of her home port gets a new location', async () => {
  const { campaign, before, play } = await sailed('map: [[Atlas]]\nroute: [[Seaton]], [[Skerry]]', 2, {
    'Atlas.md': '```leaflet\nimage: Coast.png\nbounds: [[0, 0], [400, 800]]\nunit: km\n```',
    'Seaton.md': '---\nlocation: [100, 100]\n---\n',
    'Skerry.md': '---\nlocation: [100, 700]\n---\n',
  });
  await campaign.edit('Seaton.md', '[100, 100]', '[350, 20]');
  expect(onMap(await play(0))).toEqual(onMap(before));
});
