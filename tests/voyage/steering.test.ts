import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  followRoute,
  keepCourse,
  makeFor,
  makeForInDays,
  putIn,
  skipStop,
  turnBack,
} from '../../src/voyage/engine/change-course';
import { parseCourse } from '../../src/voyage/engine/parse-course';
import { parsePortCall } from '../../src/voyage/engine/parse-port-call';
import { makePortCall } from '../../src/voyage/engine/port-call';
import { resolve, sailOn } from '../../src/voyage/engine/steps';
import { destinationOf, isInPort } from '../../src/voyage/model/course';
import { leftOf } from '../../src/voyage/model/state';
import { applyChange, openVoyage, undo } from '../../src/voyage/model/voyage';
import { openCampaign, noteWith } from '../campaign/campaign';
import { after, narrate, stateOf, step } from './playing';

const CREW = `crew:
  - { name: Mira, role: captain, bonus: +30 }
  - { name: Oru, role: navigator, bonus: +30 }`;

const ROUTE = `from: Port Sable
route:
  - { to: Seaton, distance: 200 km, port: true }
  - { to: Skerry, distance: 200 km }
  - { to: Gull Rock, distance: 300 km }`;

const FAIR = `${ROUTE}
rations: 20
stores: { wool: { amount: 40 tons, max: 50 }, gold: { amount: 500 gp, daily: -1 } }
house-rules: { weather-dice: 1d1+4, group-dc: 1 }
${CREW}`;

const STATIONS = `rules: stations\nwind: N\n${ROUTE}\n${CREW}`;
const DAYS = `rules: travel-dice\nfrom: Port Sable\nto: Gull Rock\ndays: 10\n${CREW}`;

const day = resolve();
const quietDay = step({ chaos: [1], travel: [3] });
const ISLE = { name: 'Isle', x: 150, y: 300, port: true } as const;

async function play(block, ...moves) {
  const campaign = await openCampaign({ 'A.md': noteWith(block) });
  const { view } = await campaign.play('A.md', ...moves);
  return { campaign, voyage: view.voyage };
}

const voyageOf = async (block, ...moves) => (await play(block, ...moves)).voyage;
const ahead = ({ state }) => state.waypoints.slice(state.leg).map(({ name }) => name);
const eventsOf = ({ entries }) => entries.flatMap(({ event }) => event?.split(/\n+/) ?? []);

function toTheEnd(voyage) {
  while (voyage.state.status !== 'arrived') voyage = after(voyage, sailOn);
  return voyage;
}

const call = (typed) => (voyage) => {
  const parsed = parsePortCall(typed, voyage);
  return typeof parsed === 'string' ? parsed : makePortCall(parsed)(voyage);
};

describe('a change of course', () => {
  test('is measured from the ship, moves no stop, reopens and is undone', async () => {
    const divert = (voyage) =>
      parseCourse({ to: 'Isle', distance: '300', heading: 'N', reason: 'A wreck' }, voyage)(voyage);
    const { campaign, voyage } = await play(FAIR, day, divert);
    expect(voyage.state.waypoints.slice(voyage.state.leg).map(({ x, y }) => [x, y])).toEqual([
      [150, 300],
      [200, 0],
      [400, 0],
      [700, 0],
    ]);
    expect(narrate(voyage).reason).toBe('A wreck.');
    expect(narrate(voyage).story).toBe('We made for Isle, 300 km to the N, and on from there to Seaton.');
    const reopened = await (await campaign.onAnotherDevice()).tracker('A.md');
    expect(reopened.view.voyage.state).toEqual(voyage.state);
    expect(leftOf(after(voyage, undo).state)).toBe(550);
    expect(narrate(after(voyage, day, day)).story).toMatch(/ at Isle\.$/);
  });

  test('that ends elsewhere names that place on arrival, and can still rejoin', async () => {
    const voyage = await voyageOf(FAIR, day, makeFor(ISLE, false));
    expect(narrate(voyage).story).toContain('gave up Seaton, Skerry and Gull Rock');
    const arrived = toTheEnd(voyage);
    expect(narrate(arrived).story).toContain('Isle');
    const onward = after(arrived, (now) => parseCourse({ to: 'skerry' }, now)(now));
    expect([onward.state.status, ...ahead(onward)]).toEqual(['under way', 'Skerry', 'Gull Rock']);
  });

  test('that ends elsewhere is where the next voyage begins', async () => {
    const { campaign } = await play(FAIR, day, makeFor(ISLE, false), sailOn);
    await campaign.write('B.md', noteWith('after: [[A]]\ndistance: 900 km'));
    expect((await campaign.tracker('B.md')).view.voyage.state.plan.from).toBe('Isle');
  });

  test('is a new leg, and its port is a port, for the conditions of a table', async () => {
    const table = '| When | What |\n|---|---|\n| new leg | Fresh |\n| in port | Ashore |';
    const campaign = await openCampaign({ 'A.md': noteWith(`${FAIR}\nevents: [[Signs]]`), 'Signs.md': table });
    const { voyage } = (await campaign.play('A.md', day, makeFor(ISLE, true), day, day)).view;
    expect(eventsOf(voyage)).toEqual(['Fresh', 'Fresh', 'Ashore']);
  });

  test('turns back to the last port, or to the start', async () => {
    const voyage = await voyageOf(FAIR, day, day);
    const back = ({ state }) => [destinationOf(state), leftOf(state)];
    expect(back(after(voyage, turnBack()))).toEqual(['Port Sable', 200]);
    expect(back(after(voyage, day, turnBack()))).toEqual(['Seaton', 150]);
    expect(turnBack()(after(voyage, day, turnBack()))).toBe('That is her course already.');
    expect(turnBack()(await voyageOf(FAIR))).toBe('The ship has not left yet.');
  });

  test.each([FAIR, STATIONS])('skips the events of a skipped leg, and no others', async (block) => {
    const events = `events:
  - { leg: Seaton, text: One }
  - { leg: Skerry, text: Two }
  - { distance: 300 km, text: Between }
  - { distance: 600 km, text: Late }
  - { leg: Gull Rock, text: Three }`;
    const voyage = await voyageOf(`${block}\n${events}`, skipStop(1), makeFor(ISLE, true));
    expect(ahead(voyage)).toEqual(['Isle', 'Seaton', 'Gull Rock']);
    expect(eventsOf(toTheEnd(voyage))).toEqual(['One', 'Late', 'Three']);
  });

  test('under stations sails each new leg by its own heading, and meets only the encounters on the way', async () => {
    const block = STATIONS.replace('port: true', 'encounter: Eels').replace('Skerry,', 'Skerry, encounter: Sharks,');
    const voyage = toTheEnd(await voyageOf(block, skipStop(1), makeFor({ name: 'Isle', x: 0, y: 150 }, true)));
    const legs = voyage.entries.filter(({ kind }) => kind === 'step');
    expect(legs.map(({ facts }) => [facts.km, facts.factor])).toEqual([
      [150, 0.5],
      [250, 1.25],
      [500, undefined],
    ]);
    expect(eventsOf(voyage)).toEqual(['Eels']);
  });

  test('that has ended elsewhere stays ended when the block packs more', async () => {
    const { campaign } = await play(FAIR, makeFor(ISLE, false), sailOn);
    await campaign.edit('A.md', 'rations: 20\nstores', 'rations: 25\nstores');
    const { state } = (await campaign.tracker('A.md')).view.voyage;
    expect([state.plan.rations, state.status]).toEqual([25, 'arrived']);
  });

  test.each([FAIR, STATIONS])('of any kind, in any order, still arrives and repeats no event', async (block) => {
    const events = 'events: [{ leg: 1, text: A }, { leg: 2, text: B }, { distance: 450 km, text: C }]';
    const start = await voyageOf(`${block}\n${events}`);
    const stops = start.state.waypoints.map((stop) => ({ ...stop, port: true as const }));
    const diversions = [ISLE, ...stops].flatMap((place) => [makeFor(place, true), makeFor(place, false)]);
    const moves = [day, day, day, turnBack(), skipStop(0), skipStop(1), putIn(0), followRoute, call({}), ...diversions];
    const playsOut = (picked): void => {
      let voyage = start;
      for (const move of picked) {
        const change = move(voyage);
        if (typeof change !== 'string') voyage = applyChange(voyage, change);
      }
      const ended = toTheEnd(voyage);
      expect(leftOf(ended.state)).toBe(0);
      expect(eventsOf(ended)).toEqual([...new Set(eventsOf(ended))].sort());
      expect(openVoyage(ended).state).toEqual(ended.state);
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...moves), { maxLength: 12 }), playsOut), { seed: 1, numRuns: 150 });
  });

  test('is refused while she is lost', async () => {
    const voyage = await voyageOf(STATIONS.replaceAll('+30', '-9'), day);
    expect(makeFor(ISLE, true)(voyage)).toMatch('lost');
  });

  test('in days takes a destination and days, and turns back as far as she came', async () => {
    const voyage = await voyageOf(DAYS, quietDay, quietDay);
    const bound = ({ state }) => [destinationOf(state), state.daysLeft];
    expect(bound(after(voyage, makeForInDays('Isle', 3)))).toEqual(['Isle', 3]);
    expect(bound(after(voyage, turnBack()))).toEqual(['Port Sable', 2]);
    expect(bound(after(voyage, call({ place: 'Seaton' }), quietDay, turnBack()))).toEqual(['Seaton', 1]);
  });

  test.each([
    [FAIR, makeFor(ISLE, false), '300 km }', '400 km }', 300, 650],
    [DAYS, makeForInDays('Isle', 3), 'days: 10', 'days: 12', 3, 11],
  ])('waits for the GM once the block is edited too', async (block, change, old, edited, kept, followed) => {
    const { campaign } = await play(block, block === DAYS ? quietDay : day, change);
    await campaign.edit('A.md', old, edited);
    const { voyage } = (await campaign.tracker('A.md')).view;
    expect(day(voyage)).toMatch('Say which holds');
    expect(leftOf(after(voyage, keepCourse).state)).toBe(kept);
    expect(leftOf(after(voyage, followRoute).state)).toBe(followed);
    for (const answer of [keepCourse, followRoute]) expect(after(voyage, answer, day).state.steps).toBe(2);
  });
});

describe('a port', () => {
  test('ends the day and stops Sail on, as does a stop where the GM puts in', async () => {
    const voyage = await voyageOf(FAIR, sailOn);
    expect([voyage.state.elapsed, leftOf(voyage.state), voyage.game.plannedDays]).toEqual([2, 500, 6]);
    expect(isInPort(voyage.setup.route, voyage.state)).toBe(true);
    expect(narrate(voyage).story).toMatch(/ at Seaton\.$/);
    expect(after(voyage, sailOn).state.status).toBe('arrived');
    expect(leftOf(after(voyage, putIn(0), sailOn).state)).toBe(300);
  });

  test('is made from within landfall, and otherwise still lies ahead', async () => {
    const voyage = await voyageOf(FAIR.replace('1d1+4', '1d1+19'), (now) =>
      makeFor({ ...ISLE, x: 70, y: 0 }, true)(now),
    );
    expect(ahead(after(voyage, step({ current: [90] })))[0]).toBe('Seaton');
    expect(ahead(after(voyage, step({ current: [270] })))[0]).toBe('Isle');
  });
});

describe('a port call', () => {
  const sell = { way: 'sell', store: 'wool', amount: '20 tons', price: '12.5', paidIn: 'gold' };

  test('is one entry, in which a sale pays for a purchase and nothing is eaten', async () => {
    const trades = [{ way: 'buy', store: 'rations', amount: '7', price: '100', paidIn: 'gold' }, sell];
    const { campaign, voyage } = await play(
      `${FAIR}\nevents: [{ day: 4, text: A fair }]`,
      sailOn,
      call({ days: '3', trades }),
    );
    expect([voyage.state.elapsed, voyage.state.rations, ...voyage.state.stores.values()]).toEqual([5, 25, 20, 48]);
    expect(narrate(voyage).story).toBe(
      'We lay 3 days at Seaton. Bought 7 days of rations for 700 gp. Sold 20 tons of wool for 250 gp.',
    );
    expect(eventsOf(voyage)).toEqual(['A fair']);
    expect(campaign.text('A.md')).toContain('rations=7 for -700 gold; wool=-20 for 250 gold');
    expect(after(voyage, undo).state.elapsed).toBe(2);
  });

  test.each([
    [{ trades: [{ ...sell, amount: '41' }] }, 'Wool: 1 tons short, with 40 tons aboard.'],
    [{ trades: [{ way: 'buy', store: 'wool', amount: '15' }] }, 'Wool: 5 tons more than she can take.'],
    [{ trades: [{ ...sell, paidIn: 'wool' }] }, 'cannot pay for itself'],
    [{ joining: [{ name: 'mira', role: 'cook' }] }, 'called mira already'],
    [{ joining: [{ name: 'Pip', role: 'captain' }] }, 'Mira and Pip cannot share the role of captain.'],
    [{ leaving: ['Mira', 'Oru'] }, 'nobody aboard'],
  ])('refuses %j', async (typed, reason) => expect(call(typed)(await voyageOf(FAIR))).toMatch(reason));

  test('cannot be made at sea, but can at any stop under stations', async () => {
    expect(call({})(await voyageOf(FAIR, day))).toMatch('at sea');
    const voyage = await voyageOf(STATIONS, day, day, call({ supplies: 'd20' }));
    expect([voyage.state.supplies, narrate(voyage).title]).toEqual(['d20', 'Port call at Skerry']);
    expect(after(voyage, day).entries.at(-1).facts['set-out']).toBe('yes');
  });

  test('changes the crew without the block, through an edit of it and into the next voyage', async () => {
    const change = call({ leaving: ['Oru'], joining: [{ name: 'Pip', role: 'navigator', bonus: '+25' }] });
    const { campaign } = await play(FAIR, sailOn, change);
    await campaign.edit('A.md', 'house-rules:', 'hands: 1\nhouse-rules:');
    const { voyage } = (await campaign.play('A.md', day)).view;
    expect(voyage.entries.at(-1).facts.checks).toMatch(/^Mira=\d+; Hand 1=-?\d+; Pip=(2[6-9]|[34]\d)$/);
    expect(stateOf(voyage, 'Oru').fate).toBe('ashore');
    await campaign.write('B.md', noteWith('after: [[A]]\ndistance: 900 km'));
    await campaign.play('B.md', day);
    const next = (await (await campaign.onAnotherDevice()).tracker('B.md')).view.voyage;
    expect(next.state.crew.filter(({ fate }) => fate === 'aboard').map(({ name }) => name)).toEqual([
      'Mira',
      'Hand 1',
      'Pip',
    ]);
  });
});
