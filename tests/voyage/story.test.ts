import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { daysInWords, logItemsOf } from '../../src/review/log-items';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { carryOn, correct, recoverEveryone } from '../../src/voyage/engine/corrections';
import { canSail, resolve } from '../../src/voyage/engine/steps';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { openVoyage } from '../../src/voyage/model/voyage';
import { journalOf, LINKS } from '../review/voyages';
import { all, failed, passed, ship } from '../rules/crew-check/helpers';
import { pirates, travel } from '../rules/travel-dice/helpers';
import { after, chips, hands, leg, narrate, sailor, step, voyageOf } from './playing';

const SYSTEMS = {
  'crew-check': {
    roles: ['captain', 'navigator', 'watch', 'cook', 'doctor', 'engineer', 'mate', 'chaplain', 'deck-hand'],
    setup: { route: [leg(600, { to: { text: 'The Needles' } }), leg(9000)], rations: 60, ship: { hull: 3000 } },
  },
  stations: {
    roles: ['captain', 'navigator', 'lookout', 'cook', 'surgeon', 'carpenter', 'bosun', 'pilot', 'deck-hand'],
    setup: {
      route: Array.from({ length: 30 }, (_, i) => leg(150 + 40 * (i % 4), { heading: (i * 70) % 360 })),
      supplies: 'd12',
    },
  },
  'travel-dice': { roles: ['captain', 'crew'], setup: { days: 90, house: { 'quiet-journey': 'day' } } },
};

const voyages = fc.record({
  seed: fc.nat(),
  characters: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.constant(30)),
  handCount: fc.constantFrom(0, 1, 4, 25),
  bonus: fc.integer({ min: -2, max: 10 }),
  name: fc.constantFrom('Tam', 'Lady Ottoline Marsh of the Seven Isles'),
});

function sailThirtyDays(rules, { seed, characters, handCount, bonus, name }) {
  const { roles, setup } = SYSTEMS[rules];
  const named = Array.from({ length: characters }, (_, i) =>
    sailor(`${name}${i}`, roles[i] ?? roles.at(-1), { bonus }),
  );
  let voyage = voyageOf({ rules, seed: String(seed), crew: [...named, ...hands(handCount, roles.at(-1))], ...setup });
  while (voyage.state.elapsed < 30 && canSail(voyage.state)) {
    voyage = after(voyage, resolve());
    if (voyage.state.status === 'halted') voyage = after(voyage, carryOn);
    if (voyage.state.crew.some(({ fate }) => fate === 'adrift')) voyage = after(voyage, recoverEveryone);
  }
  return voyage;
}

const cardsOf = (voyage) => logItemsOf(voyage, false).map((item) => ({ ...item, ...narrateEntry(voyage, item.index) }));
const sentencesOf = (story) => story.split(/(?<=\.) /);
const storiesOf = (voyage) => cardsOf(voyage).flatMap(({ entry, story }) => (entry.kind === 'step' ? story : []));
const repeatsIn = (voyage) =>
  storiesOf(voyage)
    .flatMap(sentencesOf)
    .filter((one, i, told) => told.indexOf(one) !== i);

describe.each(Object.keys(SYSTEMS))('thirty days under %s', (rules) => {
  const holds = (check) =>
    fc.assert(
      fc.property(voyages, (given) => check(sailThirtyDays(rules, given))),
      { seed: 18, numRuns: 20 },
    );

  test('repeat no sentence, and tell each step in three at most', () => {
    holds((voyage) => {
      expect(repeatsIn(voyage)).toEqual([]);
      for (const story of storiesOf(voyage)) expect(story).toMatch(/^([A-Z\d][^.{}]+\.( |$)){1,3}$/);
    });
  });

  test('have no card of more than 70 words before its chips, and name no hand', () => {
    holds((voyage) => {
      for (const card of cardsOf(voyage)) {
        const text = [daysInWords(card), card.title, card.verdict, card.story].join(' ');
        expect(text.split(/\s+/).length).toBeLessThanOrEqual(70);
        expect([card.story, ...card.chips.map((chip) => chip.text)].join()).not.toMatch(/Hand \d/);
      }
    });
  });

  test('are told the same whichever day is read first, and whatever follows', () => {
    const voyage = sailThirtyDays(rules, { seed: 1, characters: 4, handCount: 3, bonus: 4, name: 'Tam' });
    const stories = voyage.entries.map((_, index) => narrateEntry(voyage, index).story);
    const alone = stories.map((_, index) => openVoyage({ ...voyage, entries: voyage.entries.slice(0, index + 1) }));
    expect(alone.map((reopened) => narrate(reopened).story)).toEqual(stories);
  });
});

test('thirty days of the very same dice repeat no sentence', () => {
  const days = Array(30).fill(step(passed(5)));
  expect(repeatsIn(after(ship({ route: [leg(9000)] }), ...days))).toEqual([]);
});

test('the story names who did best on a good day, and who did worst on a bad one', () => {
  const good = narrate(after(ship(), step(passed(10, { ...all('check', 10), 'check:Ives': [20] })))).story;
  const bad = narrate(after(ship(), step(failed(12, { ...all('check', 5), 'check:Oru': [1] })))).story;
  const named = (story) => story.match(/Mira|Oru|Tam|Ives|Bex|Jory|Wen/g);
  expect([named(good), named(bad)]).toEqual([['Ives'], ['Oru']]);
});

test("the story follows on from yesterday's weather", () => {
  const fairAfter = (dc) => narrate(after(ship(), step(passed(dc)), step(passed(5)))).story;
  expect(fairAfter(19)).toMatch(/hurricane|worst was over/);
  expect(fairAfter(20)).toContain('calm');
});

test('the hands who fall ill are counted, and named on demand', () => {
  const crew = [sailor('Mira', 'captain'), ...hands(25)];
  const rolls = crew.flatMap(({ name }, i) => [
    [`check:${name}`, [1]],
    [`save:${name}`, [1]],
    [`illness:${name}`, [1]],
    [`duration:${name}`, [1 + (i % 2)]],
  ]);
  const illness = narrate(after(ship({ crew }), step(failed(14, Object.fromEntries(rolls))))).chips.at(-1);
  expect(illness.text).toBe('Seasickness: Mira and 25 hands');
  expect(illness.details.slice(0, 2)).toEqual(['Mira for 1 day', 'Hand 1 for 2 days']);
});

test('players cannot tell a night raid from a glimpse', () => {
  const [raid, glimpse] = [4, 2].map((face) => after(travel(), pirates(face)));
  expect(narrate(raid, true)).toEqual(narrate(glimpse, true));
  expect(chips(raid)).toContain('They raid the night after');
});

test("the ship's log leaves out what is secret on the card", () => {
  const stores = [{ name: 'pursuit', amount: 5, unit: '', min: 0, secret: true }];
  const voyage = after(ship({ stores }), step(passed(5)), correct({ hull: -5, stores: [['pursuit', 2]] }));
  expect(chips(voyage)).toEqual(['Hull −5, to 295', 'Pursuit +2, to 7']);
  expect(printShipsLog(journalOf(voyage), {}, LINKS)).toMatch(/\*Hull −5, to 295\.\*$/);
});
