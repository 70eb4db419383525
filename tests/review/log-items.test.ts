import { expect, it } from 'vitest';
import { newestMatching, peopleOf } from '../../src/review/filter';
import { daysInWords, logItemsOf } from '../../src/review/log-items';
import { storeGraphsOf } from '../../src/review/store-graphs';
import { highlightsOf, summaryLinesOf } from '../../src/review/summary';
import { addNote, assignDuty, correct, setFate } from '../../src/voyage/engine/corrections';
import { type Move, openVoyage } from '../../src/voyage/model/voyage';
import { projectVoyage } from '../../src/voyage/players/projection';
import { travel, result } from '../rules/travel-dice/helpers';
import { after, hands, sailor, setExhaustion, step, voyageOf } from '../voyage/playing';

const crew = [sailor('Mira', 'captain', { bonus: 50 }), sailor('Oru', 'navigator'), ...hands(2)];
const fair: Move = (voyage) => step({ weather: [1, 1, 1] })(voyage);
const voyage = after(
  voyageOf({ crew, rations: 20 }),
  fair,
  correct({ days: 3, hull: -30, rations: -4, reason: 'Boarded' }),
  setExhaustion('Oru', 2),
  fair,
  addNote(3, 'In the brig'),
  addNote(1, 'Cast off late'),
  addNote(99, 'Still to come'),
);
const items = logItemsOf(voyage);

it('puts each note beside the day it is about', () => {
  expect(items.map((item) => [daysInWords(item), ...item.notes.map(({ text }) => text)])).toEqual([
    ['In port'],
    ['Day 1', 'Cast off late'],
    ['Days 2–4', 'In the brig'],
    ['Day 4'],
    ['Day 5', 'Still to come'],
  ]);
  expect(logItemsOf(projectVoyage(voyage)).flatMap(({ notes }) => notes)).toEqual([]);
});

it('filters by person and by kind of event, newest first', () => {
  const found = (person: string, tag: string, most = 9) =>
    newestMatching(voyage, items, { person, tag }, most).map(({ index }) => index);
  expect(peopleOf(voyage)).toEqual(['Mira', 'Oru', 'Hand 1', 'Hand 2']);
  expect(found('', '', 2)).toEqual([4, 3]);
  expect(found('Oru', 'gm')).toEqual([3]);
  expect(found('', 'damage')).toEqual([2]);
  expect(found('', 'gm')).toEqual([4, 3, 2, 1]);
  expect(found('Oru', 'damage')).toEqual([]);
});

const summedUp = (sailed) => Object.fromEntries([...summaryLinesOf(sailed), ...highlightsOf(sailed)]);

it('sums up the losses and the worst day', () => {
  expect(summedUp(voyage)).toMatchObject({
    Crew: 'Mira (captain), Oru (navigator) and 2 hands',
    Passage: 'Under way as of day 5, with 10 days planned',
    Losses: '30 hull damage; 4 days of rations gone',
    'Worst day': 'Day 4 (Boarded): 30 hull damage; 4 days of rations gone',
  });
  expect(summedUp(after(voyage, setFate('Oru', 'lost'), correct({ hull: -999 })))).toMatchObject({
    Passage: 'Wrecked on day 5, with 10 days planned',
    Losses: 'Oru lost at sea; 300 hull damage; 4 days of rations gone',
    'Worst day': 'Day 5: the ship wrecked; Oru overboard; 270 hull damage',
  });
});

it('names no worst day that cost nothing', () => {
  const attacked = after(travel(), result(6));
  expect(summedUp(attacked)).not.toHaveProperty('Worst day');
  expect(summedUp(after(attacked, result(4), correct({ hull: -1 })))['Worst day']).toBe('Day 2: 1 hull damage');
});

it('counts nothing carried over from an earlier voyage as a loss', () => {
  const summary = summedUp(after(openVoyage({ ...voyageOf({ crew }), carried: { hull: -40 } }), fair));
  expect([summary.Ship, summary.Losses, summary['Worst day']]).toEqual(['Hull 260 of 300', 'None', undefined]);
});

it('graphs only what the voyage tracked', () => {
  const [hull, rations, ...others] = storeGraphsOf(voyage);
  expect([hull.title, rations.title, others]).toEqual(['Hull', 'Rations', []]);
  expect(hull.points[2]).toEqual({ x: 0.8, y: 0.9 });
  expect([rations.amountAt(0), rations.amountAt(4)]).toEqual(['20', '14']);
  expect(
    storeGraphsOf(
      after(voyageOf({ rules: 'stations', crew: [crew[0]], supplies: 'd8' }), addNote(0, 'Ready')),
    )[1].amountAt(0),
  ).toBe('d8');
});

it('sums up the duties that each person stood', () => {
  const changed = after(
    voyage,
    assignDuty('Oru', 'rest'),
    fair,
    assignDuty('Oru', 'cook'),
    fair,
    assignDuty('Oru', 'watch'),
  );
  expect(summaryLinesOf(changed)).toContainEqual([
    'Crew',
    'Mira (captain), Oru (navigator, then resting, then cook) and 2 hands',
  ]);
});
