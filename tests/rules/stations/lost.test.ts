import { describe, expect, it } from 'vitest';
import { assignDuty, setFate } from '../../../src/voyage/engine/corrections';
import { dayOf, leftOf } from '../../../src/voyage/model/state';
import { after, hands, sailor, stats, step, narrate, chips } from '../../voyage/playing';
import { isles, labels, last, outlook, PARTY, route, sail, effectOf, stray } from './helpers';

const seek = (face, orders = {}) => step({ 'check:Mira': [face], 'sailing-die': [2] }, orders);
const nearby = [{ text: 'the Teeth' }, { text: 'Widow Bank' }];

describe('being lost', () => {
  it("spends the leg's time, takes a day for each try, then sets out anew for the missed waypoint", () => {
    const voyage = after(isles(), stray(), seek(7), seek(8), sail({ 'supplies:start': [2] }));
    const seen = (state) => [state.status, dayOf(state.elapsed), leftOf(state).toFixed(1), state.supplies];
    expect(voyage.states.slice(1).map(seen)).toEqual([
      ['lost', 2, '680.3', 'd8'],
      ['lost', 3, '680.3', 'd8'],
      ['under way', 4, '680.3', 'd8'],
      ['under way', 7, '525.0', 'd6'],
    ]);
    expect(last(voyage).facts['point-of-sail']).toBe('into the wind');
  });

  it.each([
    [1, -150],
    [2, 150],
  ])('side %i ends %i km east', (side, x) => {
    expect(after(isles(), stray({ side: [side] })).state.position).toEqual({ x, y: 259.808 });
  });

  it('does not arrive on the last leg', () => {
    expect(after(isles(), sail(), sail(), stray()).state.status).toBe('lost');
  });

  it('ends near a place from the leg, or one that the GM names', () => {
    const voyage = isles({ route: route({ nearby }) });
    expect(chips(after(voyage, stray({ nearby: [2] })))).toContain('Near Widow Bank');
    expect(effectOf(after(voyage, stray({}, { choices: { near: 'Hag Isle' } })), 'Near').text).toBe('Hag Isle');
  });

  it('keeps the place, the drift and the DC from the players until the way is found', () => {
    const lost = after(isles({ route: route({ nearby }) }), stray({ nearby: [1] }));
    expect(JSON.stringify(narrate(lost, true))).not.toMatch(/Teeth|starboard|DC/);
    expect(effectOf(lost, 'Near').secret).toBe(true);
    expect(narrate(after(lost, seek(20)), true).story).toContain('off the Teeth');
  });

  it("rolls only the captain's check, against the leg's DC", () => {
    const lost = after(isles({ route: route({ dc: 18 }) }), stray());
    expect(outlook(lost)).toMatchObject({ next: 'Find bearings', odds: { text: '40% to find the way, at DC 18' } });
    expect(labels(after(lost, seek(12)))).toEqual(['check:Mira']);
    expect([12, 13].map((face) => after(lost, seek(face)).state.status)).toEqual(['lost', 'under way']);
  });

  it('uses Wis (Survival) for a captain with no bonus', () => {
    const crew = [sailor('Mira', 'captain', { stats: stats(10, 10, 10, 10, 14, 20), proficient: ['survival'] })];
    expect(last(after(isles({ crew }), stray(), seek(10))).facts.checks).toBe('Mira=14');
  });

  it('uses the bonus of someone who was moved to captain', () => {
    const crew = [sailor('Mira', 'lookout', { bonus: 7, stats: stats(10, 10, 10, 10, 10, 10) })];
    const voyage = after(isles({ crew }), stray(), assignDuty('Mira', 'captain'), seek(10));
    expect(last(voyage).facts.checks).toBe('Mira=17');
  });

  it('falls to the first of the party without a captain, then to anyone aboard', () => {
    const adrift = setFate('Mira', 'adrift');
    expect(labels(after(isles(), stray(), adrift, step()))).toEqual(['check:Tam']);
    expect(labels(after(isles({ crew: [PARTY[0], ...hands(1)] }), stray(), adrift, step()))).toEqual(['check:Hand 1']);
    expect(after(isles({ crew: [PARTY[0]] }), stray(), adrift, step()).state).toMatchObject({
      status: 'lost',
      elapsed: 3,
    });
  });

  it("can be ended with the leg's sailing die", () => {
    const voyage = after(isles(), stray({ 'check:Mira': [20] }), seek(6, { choices: { 'sailing-die': 'on Mira' } }));
    expect([voyage.state.status, effectOf(voyage, 'Sailing die').spent]).toEqual(['under way', true]);
  });

  it('is not ended by dropping anchor', () => {
    expect(after(isles(), stray(), step({}, { action: 'anchor' })).state.status).toBe('lost');
  });
});
