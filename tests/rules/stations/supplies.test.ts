import { describe, expect, it } from 'vitest';
import { sailOn } from '../../../src/voyage/engine/steps';
import { openPrompts } from '../../../src/ui/tracker/latest-entries';
import { alertsOf } from '../../../src/voyage/narration/alerts';
import { after, sailor, step, narrate, chips } from '../../voyage/playing';
import { isles, labels, last, outlook, PARTY, route, sail, effectOf, stray } from './helpers';

const draws = (voyage) => labels(voyage).filter((label) => label.startsWith('supplies:'));
const drain = (...faces) => step({ 'supplies:encounter': faces }, { action: 'drain' });

const waitingIn = (voyage) => [...openPrompts(voyage), ...alertsOf(voyage).map(({ headline }) => headline)];

describe('the supplies die', () => {
  it('is not said to be gone once the ship has restocked', () => {
    const dry = after(isles({ supplies: 'd4', route: route({ port: true }) }), sail({ 'supplies:leg': [2] }));
    expect(waitingIn(dry)).toHaveLength(1);
    expect(waitingIn(after(dry, step({}, { action: 'port' })))).toEqual([]);
  });

  it.each([
    ['d20', 'd12'],
    ['d12', 'd10'],
    ['d10', 'd8'],
    ['d8', 'd6'],
    ['d6', 'd4'],
    ['d4', 'empty'],
  ])('steps from %s to %s on a 1 or 2', (supplies, next) => {
    const leave = (face) => after(isles({ supplies }), sail({ 'supplies:start': [face] })).state.supplies;
    expect([1, 2, 3, Number(supplies.slice(1))].map(leave)).toEqual([next, next, supplies, supplies]);
  });

  it('is rolled on setting out, for each leg, then for each sailor who draws, as listed', () => {
    const first = after(isles({ crew: [sailor('Saw', 'surgeon'), ...PARTY, sailor('Pot', 'cook')] }), sail());
    const each = ['supplies:leg', 'supplies:Saw', 'supplies:Ives', 'supplies:Pot'];
    expect(draws(first)).toEqual(['supplies:start', ...each]);
    expect(draws(after(first, sail()))).toEqual(each);
  });

  it('runs out under a failed cook, says so, and is not rolled again', () => {
    const rolls = { 'check:Ives': [1], 'check:Bex': [1], 'supplies:leg': [1], 'supplies:Ives': [1] };
    const voyage = after(isles({ supplies: 'd6' }), sail(rolls));
    expect(waitingIn(voyage)).toEqual(['The supplies have run out.']);
    expect(outlook(voyage).actions).not.toContain('drain');
    expect(outlook(voyage).assignments[2].flag).toContain('without supplies');
    expect(draws(after(voyage, sail()))).toEqual([]);
  });

  it('feeds the crew if it empties after the checks, but not before them', () => {
    expect(effectOf(after(isles({ supplies: 'd4' }), sail({ 'supplies:leg': [2] })), 'Good meal')).toBeDefined();
    expect(effectOf(after(isles({ supplies: 'd4' }), sail({ 'supplies:start': [2] })), 'Good meal')).toBeUndefined();
  });

  it.each([
    ['has a 1 rolled again', { 'supplies:leg': [1, 5] }, 'd8'],
    ['does so for each roll', { 'supplies:leg': [1, 5], 'supplies:Ives': [1, 5] }, 'd8'],
    ['does so only once', { 'supplies:leg': [1, 1, 5] }, 'd6'],
    ['cannot help a 2', { 'supplies:leg': [2, 5] }, 'd6'],
    ['cannot help when setting out', { 'supplies:start': [1, 5] }, 'd6'],
    ['must pass', { 'check:Bex': [1], 'supplies:leg': [1, 5] }, 'd6'],
  ])('the quartermaster %s', (_, rolls, supplies) => {
    expect(after(isles(), sail(rolls)).state.supplies).toBe(supplies);
  });

  it("is rolled for a draining encounter, with the leg's quartermaster", () => {
    expect(chips(after(isles(), sail(), drain(1, 5)))).toEqual(['Supplies hold at d8']);
    expect(chips(after(isles(), stray(), drain(1, 5)))).toEqual(['Supplies now d6']);
  });

  it("leaves the next leg's dice alone when drained", () => {
    const first = after(isles(), sail());
    expect(last(after(first, drain(5), step())).rolls).toBe(last(after(first, step())).rolls);
  });
});

describe('ports and anchorages', () => {
  const inPort = () =>
    after(isles({ wind: undefined, route: route({ port: true }) }), sail({ 'supplies:leg': [2], wind: [7] }));

  it('end a voyage, even if the GM clicks straight on', () => {
    const voyage = after(inPort(), sail());
    expect(labels(voyage).slice(0, 2)).toEqual(['wind', 'supplies:start']);
    expect(voyage.state.supplies).toBe('d6');
  });

  it('stop Sail on', () => {
    const voyage = isles({ supplies: 'd20', house: { dc: '1' }, route: route({}, { port: true }) });
    expect(after(voyage, sailOn).state.leg).toBe(2);
  });

  it('take the days and supplies that the GM gives', () => {
    const voyage = after(inPort(), step({}, { action: 'port', choices: { days: '3 days', supplies: 'd20' } }));
    expect([voyage.state.elapsed, voyage.state.supplies, voyage.state.steps]).toEqual([5, 'd20', 1]);
    expect([narrate(voyage).story, ...chips(voyage)]).toEqual([
      expect.stringContaining('3 days at Skerry.'),
      'Supplies now d20',
    ]);
  });

  it('refill the die in port by Auto, and not at anchor', () => {
    expect(after(inPort(), step({}, { action: 'port' })).state.supplies).toBe('d8');
    const anchored = after(isles(), sail({ 'supplies:leg': [2] }), step({}, { action: 'anchor' }));
    expect([anchored.state.supplies, anchored.state.elapsed]).toEqual(['d6', 3]);
    expect(draws(after(anchored, sail()))).toContain('supplies:start');
  });

  it('refuse days that are not a number', () => {
    expect(step({}, { action: 'port', choices: { days: 'a week' } })(inPort())).toContain('not a number');
  });

  it('are not open before the first leg, nor a port that was missed', () => {
    expect(outlook(isles()).actions).toEqual([]);
    expect(outlook(after(isles({ route: route({ port: true }) }), stray())).actions).toEqual(['drain', 'anchor']);
  });
});
