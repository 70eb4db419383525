import { describe, expect, it } from 'vitest';
import { gmTable, after, sailor, step, narrate } from '../../voyage/playing';
import { isles, labels, last, PARTY, route, sail, effectOf, stray } from './helpers';

const table = gmTable({ text: 'Gulls' }, { text: '`dice: 1d6` harpies', hull: -12, days: 1 });
const crew = [...PARTY, sailor('Oru', 'navigator', { bonus: 6 })];
const events = ({ entries }) => entries.slice(1).map(({ event }) => event);

describe('encounters', () => {
  it("are the leg's own, else a roll on the GM's table, with its effects", () => {
    const voyage = after(
      isles({ route: route({ encounter: { text: 'A wreck' } }), tables: { encounters: table } }),
      sail(),
      sail({ encounter: [2], 'encounter:dice': [4] }),
    );
    expect(events(voyage)).toEqual(['A wreck', '4 harpies']);
    expect(voyage.state).toMatchObject({ hull: 288, elapsed: 5 });
  });

  it('meet a lost ship too, but only once', () => {
    const voyage = isles({ route: route({ encounter: { text: 'A wreck' } }) });
    expect(events(after(voyage, stray(), step({ 'check:Mira': [20] }), sail()))).toEqual([
      'A wreck',
      undefined,
      undefined,
    ]);
  });

  it("fall on the carpenter's temporary hull first", () => {
    const voyage = isles({
      crew: [sailor('Ash', 'carpenter')],
      route: route({ encounter: { text: 'Ice', hull: -5 } }),
    });
    expect(after(voyage, sail()).state).toMatchObject({ hull: 297, temporaryHull: 0 });
  });

  it('can wreck a ship on the leg that would arrive', () => {
    const voyage = isles({ route: route({}, {}, { encounter: { text: 'Kraken', hull: -300 } }) });
    expect(after(voyage, sail(), sail(), sail()).state.status).toBe('wrecked');
  });
});

describe("the navigator's preview", () => {
  it("is of this leg's encounter, if it has one", () => {
    const voyage = isles({ crew, tables: { encounters: table } });
    expect(narrate(after(voyage, sail())).prompts[0]).toContain('saw this encounter coming');
    expect(narrate(after(voyage, sail({ 'check:Oru': [1] }))).prompts).toEqual([]);
  });

  it('looks further otherwise, and what it rolled is what happens', () => {
    const voyage = isles({ crew, route: route({}, {}, { encounter: { text: '', table } }) });
    const warned = after(voyage, sail({ encounter: [2], 'encounter:dice': [4] }));
    expect([effectOf(warned, 'Foreseen').text, last(warned).event, warned.state.hull]).toEqual([
      '4 harpies',
      undefined,
      300,
    ]);

    const met = after(warned, sail({ encounter: [1] }), sail({ encounter: [1], 'check:Oru': [1] }));
    expect(events(met)).toEqual([undefined, undefined, '4 harpies']);
    expect(labels(met)).not.toContain('encounter');
    expect(met.state).toMatchObject({ hull: 288, elapsed: 7 });
    expect(narrate(met).prompts[0]).toContain('saw this encounter coming');
    expect(effectOf(met, 'Foreseen')).toBeUndefined();
  });

  it('needs a success', () => {
    const voyage = isles({ crew, route: route({}, { encounter: { text: 'A wreck' } }) });
    expect(effectOf(after(voyage, sail({ 'check:Oru': [1] })), 'Foreseen')).toBeUndefined();
  });
});
