import { describe, expect, test } from 'vitest';
import { SPOILED as SPOILED_PHRASES } from '../../../src/rules/crew-check/phrases';
import { after, cure, leg, setExhaustion, step, chips, narrate } from '../../voyage/playing';
import { failed, passed, ship } from './helpers';

describe('the story of a storm', () => {
  const SPOILED = new RegExp(SPOILED_PHRASES.join('|'), 'i');
  /** Mira prevents 1 of the spoilage, and Tam 1 of the 3 strain. */
  const storm = (setup: object, spoilage: number): string => {
    const saves = { 'check:Mira': [20], 'prevent:Mira': [1], 'check:Tam': [20], 'prevent:Tam': [1] };
    return narrate(after(ship(setup), step(failed(16, { spoilage: [spoilage], ...saves })))).story;
  };

  test('says that the last ration spoiled', () => {
    expect(storm({ rations: 1 }, 6)).toMatch(SPOILED);
    expect(storm({ rations: 1 }, 6)).not.toContain('stores dry');
  });

  test('says nothing of empty stores', () => {
    expect(storm({ rations: 0 }, 6)).not.toMatch(/stores|food/);
  });

  test('says nothing of spoilage that was prevented, whatever an event takes', () => {
    expect(storm({ events: [{ chance: 1, text: '', rations: -5 }] }, 1)).not.toMatch(SPOILED);
  });

  test('keeps the losses that an event makes good', () => {
    const story = storm({ events: [{ chance: 1, text: '', hull: 10, rations: 10 }] }, 6);
    expect(story).toMatch(SPOILED);
    expect(story).toMatch(/(though|but for|before) Tam/);
  });
});

test("the GM's word on exhaustion counts illness", () => {
  const ill = after(ship(), step(failed(14, { 'save:Tam': [1], 'illness:Tam': [4, 2, 3], 'duration:Tam': [4, 4] })));
  const tired = after(ill, setExhaustion('Tam', 1));
  expect(chips(tired)).toEqual(['Exhaustion 3 (2 from illness): Tam']);
  expect(chips(after(tired, setExhaustion('Tam', 0)))).toEqual(['Exhaustion 2 (2 from illness): Tam']);
  expect(chips(after(tired, cure('Tam'), setExhaustion('Tam', 2)))).toEqual(['Exhaustion 2: Tam']);
  expect(chips(after(tired, cure('Tam'), setExhaustion('Tam', 0)))).toEqual(['Rested: Tam']);
});

test.each([
  [[''], 'Passed a waypoint'],
  [['', '', ''], 'Passed 3 waypoints'],
  [['', 'Skerry', ''], 'Passed Skerry and 2 waypoints'],
])('waypoints without a name are counted: %j', (names, line) => {
  const route = [...names.map((text) => leg(40, { to: { text } })), leg(500)];
  expect(chips(after(ship({ route }), step(passed(5))))).toContain(line);
});
