import { describe, expect, test } from 'vitest';
import type { ScheduledEvent } from '../../src/voyage/model/setup';
import type { Move, Voyage } from '../../src/voyage/model/voyage';
import { failed, passed, ship } from '../rules/crew-check/helpers';
import { isles, sail, stray } from '../rules/stations/helpers';
import { travel, result } from '../rules/travel-dice/helpers';
import { after, stateOf, step, chips, narrate } from './playing';

const event = (given: Partial<ScheduledEvent>): ScheduledEvent => ({ text: 'Sign', chance: 1, ...given });
const fair: Move = step(passed(5));

const calendar = ({ entries }: Voyage): unknown[] => entries.slice(1).map(({ day, event }) => [day, event]);

describe('an event for a day happens once', () => {
  test('when it gains that day', () => {
    const voyage = after(ship({ events: [event({ day: 2, days: -1 })] }), fair, fair, fair, fair);
    expect(calendar(voyage)).toEqual([
      [1, undefined],
      [1, 'Sign'],
      [2, undefined],
      [3, undefined],
    ]);
    expect(voyage.states.map(({ marks }) => marks.get('events-until'))).toEqual([
      undefined,
      undefined,
      '2',
      undefined,
      undefined,
    ]);
  });

  test('when another event gains it', () => {
    const events = [event({ day: 1 }), event({ chance: 0.5, days: -1, text: 'Current' })];
    const day = (face: number): Move => step(passed(5, { 'event:2:chance': [face] }));
    expect(calendar(after(ship({ events }), day(1), day(1), day(100)))).toEqual([
      [0, 'Sign\n\nCurrent'],
      [0, 'Current'],
      [1, undefined],
    ]);
  });

  test('and gets no second chance', () => {
    const events = [event({ day: 1, chance: 0.5 }), event({ km: 100, days: -1, text: 'Current' })];
    const day = (face: number): Move => step(passed(5, { 'event:1:chance': [face] }));
    expect(calendar(after(ship({ events }), day(100), day(1)))).toEqual([
      [0, 'Current'],
      [1, undefined],
    ]);
  });

  test('when it shortens a leg', () => {
    const voyage = after(isles({ events: [event({ day: 2, days: -1 })] }), sail(), sail());
    expect(calendar(voyage)).toEqual([
      [1, 'Sign'],
      [3, undefined],
    ]);
    expect(voyage.states[1]?.marks.get('wind')).toBe('270');
  });

  test('when it shortens a voyage counted in days', () => {
    const voyage = after(travel({ events: [event({ day: 1, days: -1 })] }), result(4), result(4));
    expect(calendar(voyage)).toEqual([
      [1, 'Sign'],
      [2, undefined],
    ]);
    expect(voyage.state.daysLeft).toBe(7);
  });
});

describe('a day gained saves only food that was there', () => {
  const gain = event({ km: 100, days: -1 });

  test.each([0, 1, 5])('with %i aboard', (rations) => {
    expect(after(ship({ rations, events: [gain] }), fair).state.rations).toBe(rations);
  });

  test.each([
    [2, 0],
    [3, 0],
    [4, 1],
  ])('with %i aboard, of which 3 spoil', (rations, left) => {
    expect(after(ship({ rations, events: [gain] }), step(failed(16, { spoilage: [3] }))).state.rations).toBe(left);
  });

  test.each([
    ['a hungry delay', { days: 3 }, 0],
    ['rats', { rations: -5 }, 0],
    ['a find', { rations: 5 }, 6],
  ])('after %s', (_, effects, left) => {
    expect(after(ship({ rations: 1, events: [event(effects), gain] }), fair).state.rations).toBe(left);
  });
});

test("an illness starts after its own day's delay, and runs through a later one", () => {
  const events = [event({ day: 1, days: 3 }), event({ day: 5, days: 1 })];
  const ill = after(ship({ events }), step(failed(14, { 'save:Wen': [1], 'illness:Wen': [1], 'duration:Wen': [2] })));
  expect([ill.state.elapsed, stateOf(ill, 'Wen').illnesses]).toEqual([4, [{ illness: 'seasickness', until: 6 }]]);
  expect(stateOf(after(ill, fair), 'Wen').illnesses).toEqual([]);
});

describe("an event's days and rations are told", () => {
  const events = [event({ day: 1, days: 2, rations: -5 })];
  const TOLD = ['2 days lost', 'Rations −8'];

  test('under sail and at anchor', () => {
    expect(chips(after(ship({ events }), fair))).toEqual(['150 km made good', ...TOLD]);
    expect(chips(after(ship({ events }), step({}, { action: 'anchor' })))).toEqual(TOLD);
  });

  test('apart from spoilage', () => {
    const { workings } = narrate(after(ship({ events }), step(failed(16))));
    expect(workings).toContainEqual(['Rations', '1 lost; −5 from other causes']);
  });

  test('for a gain', () => {
    const voyage = after(ship({ rations: 0, events: [event({ days: -3, rations: 4 })] }), fair);
    expect(chips(voyage).slice(1)).toEqual(['1 day gained', 'Rations +4']);
  });

  test('in a voyage counted in days', () => {
    expect(chips(after(travel({ events }), result(4)))).toEqual(['2 days lost', '11 days to go', 'Rations −6']);
  });

  test('on a leg, while lost and at anchor', () => {
    const on = (day: number): Voyage => isles({ events: [event({ day, days: 2, hull: -5 })] });
    const stay = (days: string): Move => step({}, { action: 'anchor', choices: { days } });
    expect(chips(after(on(1), sail()))).toContain('2 days lost');
    expect(chips(after(on(3), stray(), stray()))).toContain('2 days lost');
    const delayed = after(on(3), sail(), stay('3 days'));
    expect([narrate(delayed).story, ...chips(delayed)]).toEqual([
      expect.stringContaining('5 days at anchor'),
      '2 days lost',
      'Hull −5',
    ]);
    expect(chips(after(on(9), sail(), stay('1')))).toEqual([]);
  });

  test('but not made up from the rounding of a slow leg', () => {
    expect(chips(after(isles({ ship: { speed: 1.004 } }), sail())).join(' ')).not.toMatch(/days? (lost|gained)/);
  });
});
