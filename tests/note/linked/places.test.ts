import { expect, test } from 'vitest';
import { resolve } from '../../../src/voyage/engine/steps';
import { noteWith, openCampaign } from '../../campaign/campaign';
import { CREW, mistakesOf, reading, setupOf } from '../block/reading';

const leaflet = (body) => `# Atlas\n\n\`\`\`leaflet\nid: coast\nimage: [[Coast.png]]\n${body}\n\`\`\`\n`;
const place = (location) => `---\ntags: [port]\nlocation: ${location}\n---\nA place.\n`;
const BOUNDS = 'bounds: [[0, 0], [400, 800]]\nscale: 2\nunit: km';
const FILES = {
  'Coast.png': '',
  'Atlas.md': leaflet(BOUNDS),
  'Places/Seaton.md': place('[100, 100]'),
  'Places/Gull Rock.md': place('[300, 100]'),
  'Places/Far/Skerry.md': place('[300, 400]'),
};
const block = (route) => `map: [[Atlas]]\n${route}\n${CREW}`;
const TWO = block('route: [[Seaton]], [[Gull Rock]]');
const legsOf = ({ route }) => route.map(({ to, km, heading }) => [to?.text, +km.toFixed(1), Math.round(heading)]);
const withAtlas = (body) => ({ ...FILES, 'Atlas.md': leaflet(body) });

test('two places are a whole route', async () => {
  const setup = await setupOf(TWO, FILES);
  expect([setup.from.text, setup.to.text]).toEqual(['Seaton', 'Gull Rock']);
  expect(legsOf(setup)).toEqual([['Gull Rock', 400, 0]]);
  expect(setup.map).toMatchObject({
    image: 'Coast.png',
    size: { x: 800, y: 400 },
    placement: { x: 100, y: 300, kmPerPixel: 2 },
  });
});

test.each([
  'route: [[Seaton]], [[Gull Rock]], [[Skerry]]',
  'route: [ [[Seaton]], [[Gull Rock]], [[Skerry]] ]',
  'from: [[Seaton]]\nroute:\n  - { to: [[Gull Rock]] }\n  - [[Skerry]]',
  'from: [[Seaton]]\nto: [[Skerry]]\nroute: [[Seaton]], [[Gull Rock]]',
  'from: [[Seaton]]\nroute:\n  - { to: [[Gull Rock]], distance: 400 km }\n  - to: [[Skerry]]',
])('%j is the same route', async (route) => {
  expect(legsOf(await setupOf(block(route), FILES))).toEqual([
    ['Gull Rock', 400, 0],
    ['Skerry', 600, 90],
  ]);
});

test('a place stays put when a leg is typed in before it', async () => {
  const route = 'from: [[Seaton]]\nroute:\n  - { distance: 600 km, heading: E }\n  - [[Skerry]]';
  expect(legsOf(await setupOf(block(route), FILES))[1]).toEqual(['Skerry', 400, 0]);
});

test('a plain distance runs towards its destination', async () => {
  const setup = await setupOf(block('from: [[Seaton]]\nto: [[Gull Rock]]\ndistance: 450 km'), FILES);
  expect(legsOf(setup)).toEqual([['Gull Rock', 450, 0]]);
});

test('from and to are a route, and the next voyage starts where it ended', async () => {
  const first = await setupOf(block('from: [[Seaton]]\nto: [[Gull Rock]]'), FILES);
  expect(legsOf(first)).toEqual([['Gull Rock', 400, 0]]);
  expect(legsOf(await setupOf(block('to: [[Skerry]]'), FILES, first))).toEqual([['Skerry', 600, 90]]);
});

test.each([
  ['bounds:\n  - [400, 800] # top right\n  - [0, 0]\nScale: 2000 ### metres\nunit: meters  ', 400],
  ['bounds: [[0,0], [400, 800]] ### Height, width\nunit: "miles"', 321.9],
  ['maxZoom: 3\nscale: 2\nunit: km', 400],
])('the Leaflet block %j gives its scale', async (body, km) => {
  expect(legsOf(await setupOf(TWO, withAtlas(body)))).toEqual([['Gull Rock', km, 0]]);
});

test('without bounds, the image hangs from 0, 0 at the zoom before the last', async () => {
  const files = withAtlas('unit: km\nscale: 512\nmarker: default, -0.5, 1, A\nmarker: , -0.25, 1, , "B"');
  expect((await setupOf(block('route: A, B'), files)).map.placement).toEqual({ x: 512, y: 256, kmPerPixel: 1 });
});

test.each(['\n  - 300\n  - "100"', '300, 100', '[[300, 100]]', '[300,100]'])('location: %j is read', async (typed) => {
  expect(legsOf(await setupOf(TWO, { ...FILES, 'Places/Gull Rock.md': place(typed) }))[0][1]).toBe(400);
});

test.each([
  [{ 'Places/Gull Rock.md': place('"[[The North]]"') }, /"Gull Rock" is not on the map/],
  [{ 'Places/Seaton.md': '' }, /"Seaton" is not on the map/],
  [{ 'Places/Gull Rock.md': place('[100, 100]') }, /lies where its leg begins/],
  [withAtlas('unit: hexes'), /Atlas.*"hexes" is not a length/],
  [withAtlas('unit: km\nbounds: [0, 5]'), /two opposite corners/],
  [withAtlas('unit: km\nscale: true'), /"true" is not a number/],
  [withAtlas(`${BOUNDS}\nmarker: a,1,1,[[Seaton]]\nmarker: a,2,2,[[Seaton]]`), /in two places/],
  [{ 'Atlas.md': '```leaflet\nid: earth\n```' }, /real world/],
  [{ 'Atlas.md': leaflet(BOUNDS) + leaflet(BOUNDS).replace('Coast', 'Town') }, /several Leaflet maps/],
])('what is missing or in doubt is named: %#', async (files, message) => {
  expect((await mistakesOf(TWO, { ...FILES, ...files })).join('\n')).toMatch(message);
});

test('a heading picks one of several maps', async () => {
  const atlas = leaflet('unit: miles').replace('Coast', 'Town') + leaflet(BOUNDS).replace('Atlas', 'Sea');
  const setup = await setupOf(TWO.replace('Atlas', 'Atlas#Sea'), { ...FILES, 'Atlas.md': atlas });
  expect(legsOf(setup)).toEqual([['Gull Rock', 400, 0]]);
});

test('a missing unit is warned of', async () => {
  expect((await reading(TWO, withAtlas('scale: 2'))).warnings[0].message).toMatch(/km are assumed/);
});

test('the tracker follows the places, and stops only for one that the route rests on', async () => {
  const campaign = await openCampaign({
    ...withAtlas(`${BOUNDS}\nmarkerFolder: Places\nmarkerFile: [[Reef]]\nmarker: port, 100, 150, [[Cove|The cove]]`),
    'Reef.md': place('[50, 100]'),
    'Elsewhere.md': place('[1, 1]'),
    'Voyage.md': noteWith(TWO),
  });
  const tracker = await campaign.play('Voyage.md', resolve());
  const places = () => Object.fromEntries(tracker.view.voyage.setup.places.map(({ text, x, y }) => [text, [x, y]]));
  expect(places()).toEqual({
    'The cove': [100, 0],
    Reef: [0, -100],
    Seaton: [0, 0],
    'Gull Rock': [0, 400],
    Skerry: [600, 400],
  });
  expect(tracker.dependencies.paths).not.toContain('Elsewhere.md');

  await campaign.edit('Places/Far/Skerry.md', '400]', '200]');
  await campaign.write('Places/Isle.md', place('[0, 0]'));
  await campaign.delete('Reef.md');
  expect(places()).toMatchObject({ Skerry: [200, 400], Isle: [-200, -200] });
  expect(places().Reef).toBeUndefined();

  await campaign.rename('Places/Gull Rock.md', 'Places/Tern Rock.md');
  expect(legsOf(tracker.view.voyage.setup)).toEqual([['Gull Rock', 400, 0]]);
  await campaign.delete('Places/Tern Rock.md');
  expect(tracker.view.errors[0].message).toMatch(/Tern Rock", which is gone/);
});
