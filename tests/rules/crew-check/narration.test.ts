import { describe, expect, test } from 'vitest';
import type { Narration } from '../../../src/voyage/model/narration';
import { narrateEntry } from '../../../src/voyage/narration/narrate-entry';
import type { Voyage } from '../../../src/voyage/model/voyage';
import { after, cure, leg, setExhaustion, step } from '../../voyage/playing';
import { failed, passed, ship } from './helpers';

const narrate = (voyage: Voyage): Narration => narrateEntry(voyage, voyage.entries.length - 1);

describe('the story of a storm', () => {
  const SPOILED = /Seawater got into|Spoiled food/;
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

  test('credits dry stores, whatever an event takes', () => {
    expect(storm({ events: [{ chance: 1, text: '', rations: -5 }] }, 1)).toContain('Mira kept the stores dry.');
  });

  test('keeps the losses that an event makes good', () => {
    const story = storm({ events: [{ chance: 1, text: '', hull: 10, rations: 10 }] }, 6);
    expect(story).toMatch(SPOILED);
    expect(story).toContain('worse but for Tam');
  });
});

test("the GM's word on exhaustion counts illness", () => {
  const ill = after(ship(), step(failed(14, { 'save:Tam': [1], 'illness:Tam': [4, 2, 3], 'duration:Tam': [4, 4] })));
  const tired = after(ill, setExhaustion('Tam', 1));
  expect(narrate(tired).lines).toEqual(['Tam is at exhaustion 3, 2 of it from illness.']);
  expect(narrate(after(tired, setExhaustion('Tam', 0))).lines).toEqual(['Tam is at exhaustion 2, all from illness.']);
  expect(narrate(after(tired, cure('Tam'), setExhaustion('Tam', 2))).lines).toEqual(['Tam is at exhaustion 2.']);
  expect(narrate(after(tired, cure('Tam'), setExhaustion('Tam', 0))).lines).toEqual(['Tam is rested.']);
});

test.each([
  [[''], 'Passed a waypoint.'],
  [['', '', ''], 'Passed 3 waypoints.'],
  [['', 'Skerry', ''], 'Passed Skerry and 2 waypoints.'],
])('waypoints without a name are counted: %j', (names, line) => {
  const route = [...names.map((text) => leg(40, { to: { text } })), leg(500)];
  expect(narrate(after(ship({ route }), step(passed(5)))).lines).toContain(line);
});
