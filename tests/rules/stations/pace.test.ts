import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { HOUSE } from '../../../src/rules/stations/house';
import { dayOf, leftOf } from '../../../src/voyage/model/state';
import { after, leg } from '../../voyage/playing';
import { from, isles, labels, last, outlook, route, sail, effectOf, stray } from './helpers';

const ROSE = [
  { from: 270, weight: 3 },
  { from: 315, weight: 2 },
  { from: 0, weight: 1 },
];

describe('pace', () => {
  it.each([
    [0, 'into the wind', 4],
    [44.4, 'into the wind', 4],
    [44.6, 'close-hauled', 2.666667],
    [69, 'close-hauled', 2.666667],
    [70, 'beam reach', 2],
    [114, 'beam reach', 2],
    [115, 'broad reach', 1.6],
    [159, 'broad reach', 1.6],
    [160, 'running', 2],
    [180, 'running', 2],
  ])('%s° off the wind, on either side, is %s', (angle, point, days) => {
    for (const wind of [angle, (360 - angle) % 360]) {
      const { facts, outcome } = last(after(isles({ wind: from(wind) }), sail()));
      expect([facts['point-of-sail'], outcome.days]).toEqual([point, days]);
    }
  });

  it.each([
    [22.5, 67, 'close-hauled'],
    [22.5, 92, 'beam reach'],
    [22.5, 137, 'broad reach'],
    [22.5, 182, 'running'],
  ])('rounds half a degree up, however long the leg: wind %s°, heading %i°', (wind, heading, point) => {
    for (const km of [100, 200, 300, 400, 500]) {
      const voyage = after(isles({ wind: from(wind), route: [leg(km, { heading })] }), sail());
      expect(last(voyage).facts['point-of-sail']).toBe(point);
    }
  });

  it.each([100, 200, 300, 400, 500])('rounds half a degree up after straying from a leg of %i km', (km) => {
    // Turned 21° to starboard of 55°, the way back is 335.5°: 69.5° off a north-east wind.
    const strayed = after(isles({ wind: from(45), route: [leg(km, { heading: 55 })] }), stray({ drift: [7, 7, 7] }));
    expect(last(after(strayed, sail(), sail())).facts['point-of-sail']).toBe('beam reach');
  });

  it('begins a new day for the least part of one', () => {
    expect(dayOf(after(isles({ route: [leg(300.03)] }), sail()).state.elapsed)).toBe(3);
  });

  it('gains no day from rounding over many legs', () => {
    const legs = Array.from({ length: 30 }, () => leg(100));
    expect(dayOf(after(isles({ route: legs }), ...legs.map(() => sail())).state.elapsed)).toBe(20);
  });

  it('sails each leg in turn, and arrives with the last', () => {
    const { states } = after(isles(), sail(), sail(), sail());
    expect(states.slice(1).map((state) => [state.status, dayOf(state.elapsed), Math.round(leftOf(state))])).toEqual([
      ['under way', 2, 525],
      ['under way', 4, 150],
      ['arrived', 6, 0],
    ]);
    expect(isles().game.plannedDays).toBe(6);
  });

  it('keeps fractions of a day from leg to leg', () => {
    const { states } = after(isles({ route: [leg(200), leg(200), leg(50)] }), sail(), sail(), sail());
    expect(states.slice(1).map(({ elapsed }) => dayOf(elapsed))).toEqual([2, 3, 3]);
  });

  it('ignores the wind on a leg with no heading', () => {
    expect(after(isles({ wind: from(90), route: [leg(300)] }), sail()).state.elapsed).toBe(2);
  });

  it.each([
    [{ type: 'galley' }, 1.941785],
    [{ type: 'keelboat' }, 7.76714],
    [{ type: 'longship' }, 2.589047],
    [{ type: 'rowboat' }, 5.178093],
    [{ type: 'sailing ship' }, 3.88357],
    [{ type: 'warship' }, 3.106856],
    [{ type: 'warship', speed: 100 }, 3],
  ])('takes its speed from %o', (ship, days) => {
    expect(after(isles({ ship }), sail()).state.elapsed).toBe(days);
  });

  it.each([
    ['none', 2],
    [{ 'Into The Wind': '0.25' }, 8],
    [{ 'into-the-wind': '40%' }, 5],
    [{ running: '2' }, 4],
    [['0,2', '1', '1', '1', '1'], 10],
  ])('follows points-of-sail: %j', (rule, days) => {
    expect(after(isles({ wind: from(0), house: { 'points-of-sail': rule } }), sail()).state.elapsed).toBe(days);
  });

  it.each([
    [{ runing: '1' }, 'Did you mean running?'],
    [{ running: '0' }, 'from 0.01 to 10'],
    [['1', '1'], 'five factors'],
    ['fast', 'standard or none'],
  ])('refuses points-of-sail: %j', (rule, words) => {
    expect(v.safeParse(HOUSE['points-of-sail'].schema, rule).issues[0].message).toContain(words);
  });
});

describe('wind', () => {
  it.each(['W', 'W', 'W', 'NW', 'NW', 'N'].map((point, i) => [i + 1, point]))('%i on a rose is %s', (face, point) => {
    expect(last(after(isles({ wind: ROSE }), sail({ wind: [face] }))).facts.wind).toBe(point);
  });

  it.each('N NE E SE S SW W NW'.split(' ').map((point, i) => [i + 1, point]))('%i on the d8 is %s', (face, point) => {
    expect(last(after(isles({ wind: undefined }), sail({ wind: [face] }))).facts.wind).toBe(point);
  });

  it('is not rolled when steady, and shows before setting out', () => {
    expect(labels(after(isles(), sail()))).not.toContain('wind');
    expect(outlook(isles()).wind).toBe(270);
    expect(effectOf(isles(), 'Wind from W').text).toBe('Next leg: beam reach, 2 days.');
  });

  it('is unknown until rolled, then holds for the voyage', () => {
    expect(outlook(isles({ wind: ROSE })).wind).toBeUndefined();
    const voyage = after(isles({ wind: ROSE }), sail({ wind: [4] }), sail({ wind: [1] }));
    expect(labels(voyage)).not.toContain('wind');
    expect([last(voyage).facts.wind, outlook(voyage).wind]).toEqual(['NW', 315]);
  });

  it("gives way to a leg's own, for that leg alone", () => {
    const voyage = after(isles({ wind: ROSE, route: route({ wind: from(180) }) }), sail({ wind: [6] }), sail());
    expect(voyage.entries.slice(1).map(({ facts }) => facts.wind)).toEqual(['S', 'N']);
  });
});
