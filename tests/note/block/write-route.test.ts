import { expect, test } from 'vitest';
import { savedMapRoute } from '../../../src/ui/prep/map/map-route';
import { appendStop, changeStop, closeRoundTrip } from '../../../src/ui/prep/map/stops';
import { writeRoute } from '../../../src/ui/prep/map/write-route';
import { CREW, setupOf } from './reading';

const FILES = {
  'Coast.png': '',
  'Atlas.md': `\`\`\`leaflet
image: Coast.png
bounds: [[0, 0], [400, 800]]
unit: km
marker: port, 100, 100, [[Seaton]]
marker: port, 300, 100, [[Skerry]]
marker: port, 300, 400, [[Gull Rock]]
\`\`\``,
};
const IMAGE = 'map: { image: [[Coast.png]], start: [100, 300], scale: 1 }\nfrom: [[Seaton]]\n';
const SKERRY = '{ to: [[Skerry]], distance: 200 km, heading: N }';
const GULL_ROCK = '{ to: [[Gull Rock]], distance: 300 km, heading: E }';
const SAME_ROUTE = [
  `${IMAGE}route:\n  - ${SKERRY}\n  - { to: , distance: }\n  - ${GULL_ROCK}`,
  `${IMAGE}route: [${SKERRY}, ${GULL_ROCK}]`,
  `${IMAGE}to: [[Gull Rock]]\nroute:\n- to: [[Skerry]]\n  distance: 200\n  heading: N\n- distance: 300`,
  'map: [[Atlas]]\nroute: [[Seaton]], [[Skerry]], [[Gull Rock]]',
  'map: [[Atlas]]\nfrom: [[Seaton]]\nto: [[Gull Rock]]\nroute:\n  - [[Skerry]]',
  `map: [[Atlas]]\nfrom: [[Seaton]]\nroute:\n  - ${SKERRY}\n  - to: [[Gull Rock]]`,
];
const EDITS = {
  nothing: (stops) => stops,
  'a stop put in first': (stops) => stops.toSpliced(1, 0, { x: 50, y: 200, name: 'Reef' }),
  'a stop put in last': (stops) => stops.toSpliced(2, 0, { x: 200, y: 50, name: '' }),
  'a stop removed': (stops) => stops.toSpliced(1, 1),
  'the start moved': (stops) => changeStop(stops, 0, { x: 10, y: 390 }),
  'a stop moved': (stops) => changeStop(stops, 1, { x: 150, y: 20 }),
  'the end moved': (stops) => changeStop(stops, 2, { x: 500, y: 20 }),
  'a stop after the end': (stops, setup) => appendStop(stops, { x: 700, y: 100 }, setup),
  'a round trip': closeRoundTrip,
};

test.each(SAME_ROUTE.flatMap((route) => Object.keys(EDITS).map((edit) => [edit, route])))(
  'after %s, the block %j gives the stops that were drawn',
  async (edit, route) => {
    const source = `${route}\n${CREW}`;
    const setup = await setupOf(source, FILES);
    const stops = EDITS[edit](savedMapRoute(setup).stops, setup);
    const written = await setupOf(writeRoute(source, setup, { stops, distance: '' }, 1), FILES);
    const near = (pixel) => expect.toSatisfy((other) => Math.abs(other - pixel) < 1.5);
    expect(savedMapRoute(written).stops).toMatchObject(
      stops.map(({ x, y, name }) => ({ x: near(x), y: near(y), name })),
    );
    expect(written.to?.text ?? '').toBe(stops.at(-1).name);
  },
);

test('both halves of a leg keep its waters, and only its own stop stays a port', async () => {
  const source = `rules: stations\n${IMAGE}route: [{ to: Skerry, distance: 200, dc: 15, region: Ice, port: true }]\n${CREW}`;
  const setup = await setupOf(source, FILES);
  const stops = EDITS['a stop put in first'](savedMapRoute(setup).stops);
  const { route } = await setupOf(writeRoute(source, setup, { stops, distance: '' }, 1), FILES);
  expect(route.map(({ to, dc, region, port }) => [to.text, dc, region, port])).toEqual([
    ['Reef', 15, 'ice', false],
    ['Skerry', 15, 'ice', true],
  ]);
});
