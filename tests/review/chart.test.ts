import { describe, expect, it } from 'vitest';
import { type Chart, drawChart } from '../../src/review/chart/chart';
import { printChartFile } from '../../src/review/chart/svg-file';
import { trackOf } from '../../src/review/chart/track';
import { correct, setFate } from '../../src/voyage/engine/corrections';
import { projectVoyage } from '../../src/voyage/players/projection';
import { after, hands, leg, sailor, step, voyageOf } from '../voyage/playing';
import { BLOCKS, finished, lostAtSea, planned, sailed } from './voyages';

const crew = [sailor('Mira', 'captain', { bonus: 50 }), ...hands(6)];
const draw = (voyage, options = {}) => drawChart(voyage, { width: 640, ...options });
const shipOn = ({ shapes }: Chart) => shapes.find(({ attributes }) => 'data-ship' in attributes)?.attributes.transform;
const FAIR = { weather: [1, 1, 1] };

describe.each(['crew-check', 'stations', 'travel-dice'] as const)('a %s chart', (rules) => {
  it('keeps its height, and its marks in view, on every day and at any width', async () => {
    let voyage = await planned(BLOCKS[rules]);
    const { height } = draw(voyage);
    while (voyage.state.status !== 'arrived') {
      voyage = sailed(voyage, 1);
      for (const width of [280, 860]) {
        const chart = draw(voyage, { width });
        expect(chart.height).toBe(height);
        expect(chart.marks.filter(({ x, y }) => !(x > 10 && x < width - 10 && y > 24 && y < height - 10))).toEqual([]);
      }
    }
  });

  it('shows the ship as it was, without moving the chart', async () => {
    const voyage = await finished(rules);
    const [now, then] = [draw(voyage), draw(voyage, { picked: 0 })];
    expect(then.marks).toEqual(now.marks);
    expect(shipOn(then)).toContain(`translate(${Number(now.origin.x.toFixed(1))} `);
    expect(then.description).toContain(': planned');
  });
});

it('is a strip for a straight route, and taller with north up for a northward one', () => {
  const east = draw(voyageOf({ crew }));
  const north = draw(after(voyageOf({ crew, route: [leg(1500, { heading: 0 })] }), step(FAIR)));
  expect(east.height).toBeLessThan(north.height / 2);
  expect(north.marks[0].y).toBeLessThan(north.origin.y);
  expect(north.marks[0].x).toBeCloseTo(north.origin.x);
});

it('rounds a waypoint on a good day, and cuts the corner on a failed one', () => {
  const route = [leg(100), leg(500, { heading: 0 })];
  const good = after(voyageOf({ crew, route }), step(FAIR));
  const failed = after(voyageOf({ crew: [sailor('Mira', 'captain')], route }), step({ ...FAIR, drift: [10] }));
  expect(trackOf(good)[0].via).toMatchObject([{ x: 100, y: 0 }]);
  expect(trackOf(failed)[0].via).toEqual([]);
});

it('signs each step by what it cost, and marks where the GM moved the ship', () => {
  const weak = voyageOf({ crew: [sailor('Mira', 'captain', { bonus: -20, saves: { con: 30 } })] });
  const voyage = after(
    weak,
    step(FAIR),
    step({ weather: [4, 4, 4] }),
    setFate('Mira', 'adrift'),
    correct({ left: 200 }),
  );
  expect(trackOf(voyage).map(({ index, severity }) => [index, severity])).toEqual([
    [1, 'quiet'],
    [2, 'trouble'],
    [4, 'quiet'],
  ]);
});

it('tells players nothing of where a lost ship is', async () => {
  const [toPort, toStarboard] = [await lostAtSea(1), await lostAtSea(2)];
  expect(printChartFile(toPort)).not.toBe(printChartFile(toStarboard));
  expect(printChartFile(projectVoyage(toPort))).toBe(printChartFile(projectVoyage(toStarboard)));
  expect(draw(projectVoyage(toPort)).description).not.toContain('to go');
});

it('has no more shapes after a year than after a week', () => {
  const voyage = voyageOf({ crew: [sailor('Mira', 'captain'), ...hands(6)], route: [leg(1e5)], ship: { hull: 1e5 } });
  expect(draw(sailed(voyage, 365)).shapes.length).toBeLessThanOrEqual(draw(sailed(voyage, 7)).shapes.length + 3);
});

it('draws only real numbers for a route that ends where it began, or has 500 legs', () => {
  const loop = [leg(100), leg(100, { heading: 270 })];
  const spiral = Array.from({ length: 500 }, (_, i) =>
    leg(i + 1, { heading: (i * 50) % 360, to: { text: `Isle ${i}` } }),
  );
  for (const route of [loop, spiral, [leg(0.001)]])
    expect(printChartFile(voyageOf({ crew, route }))).not.toMatch(/NaN|Infinity/);
});

it('keeps the name of a port that the ship lies beside', () => {
  const start = voyageOf({ crew: [sailor('Mira', 'captain')], from: { text: 'Port Sable' } });
  const unnamed = [1, 2].flatMap((side) =>
    [1, 3, 5, 7, 9].flatMap((face) => {
      const voyage = after(start, step({ weather: [4, 3, 3], drift: [face, face, face, face], side: [side] }));
      const hasName = (width) => draw(voyage, { width }).shapes.some(({ text }) => text === 'Port Sable');
      return [300, 480, 660, 860].filter((width) => !hasName(width)).map((width) => [side, face, width]);
    }),
  );
  expect(unnamed).toEqual([]);
});

it('shows every waypoint of a short route, and of a long one a sample with the next', () => {
  const chartOf = (legs) => {
    const route = Array.from({ length: legs }, (_, i) => leg(200, { to: { text: `I${i + 1}` } }));
    return draw(voyageOf({ crew, route }));
  };
  const rings = ({ shapes }: Chart) =>
    shapes.flatMap(({ attributes }) => String(attributes.d).match(/m-3\.5 0/g) ?? []).length;
  expect(rings(chartOf(12))).toBe(11);
  expect(rings(chartOf(401))).toBe(14);
  expect(chartOf(401).shapes.map(({ text }) => text)).toContain('I1');
});
