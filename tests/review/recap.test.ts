import { describe, expect, it } from 'vitest';
import { newestMatching } from '../../src/review/filter';
import { logItemsOf } from '../../src/review/log-items';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { highlightsOf } from '../../src/review/summary';
import { addNote, correct } from '../../src/voyage/engine/corrections';
import { logEntries } from '../../src/voyage/model/voyage';
import { after, hands, sailor, step, voyageOf } from '../voyage/playing';
import { journalOf, LINKS } from './voyages';

const crew = [sailor('Mira', 'captain', { bonus: 50 }), sailor('Tam', 'watch'), sailor('Tam Lin', 'cook'), ...hands(6)];
const fair = step({ weather: [1, 1, 1] });
const played = (...moves) => after(voyageOf({ crew }), ...moves);
const write = (voyage) => printShipsLog(journalOf(voyage), {}, LINKS);

describe('a link that the GM typed', () => {
  it.each([
    ['Met [[Black Meg]] at *dusk*', 'Met [[Black Meg]] at \\*dusk\\*'],
    ['Met [[People/Meg#Past|her]], <b>twice</b>', 'Met [[People/Meg#Past|her]], &lt;b>twice&lt;/b>'],
    ['Met [the widow](People/Black%20Meg.md) too', 'Met [[People/Black Meg.md|the widow]] too'],
    ['See [the *chart*](https://example.com/a_b) now', 'See [the \\*chart\\*](https://example.com/a_b) now'],
    ['Look: ![[Secret map]] and [[ this', 'Look: [[Secret map]] and \\[\\[ this'],
  ])('stays a link in a note and in a reason, and the rest stays text: %s', (typed, written) => {
    expect(write(played(fair, addNote(1, typed)))).toContain(`> **Note:** ${written}`);
    expect(write(played(fair, correct({ days: 1, reason: typed })))).toContain(`** ${written}`);
  });

  it('leads from the note that it was typed in', () => {
    const voyage = played(fair, addNote(1, '[[Meg]]'));
    const print = (link, _alias, from) => `<${link} from ${from}>`;
    expect(printShipsLog(journalOf(voyage), {}, print)).toContain('<Meg from Voyage.md>');
  });
});

it("puts a note added before a session's first day in that session's recap, and not in the last one's", () => {
  const voyage = played(fair, fair, addNote(2, 'We begin with a mutiny'), fair);
  const parts = [
    { path: 'One.md', first: 1, last: 3 },
    { path: 'Two.md', first: 4, last: 5 },
  ];
  const [first, second] = parts.map((recap) => printShipsLog({ ...journalOf(voyage), parts }, { recap }, LINKS));
  expect(first).not.toContain('mutiny');
  expect(second).toMatch(/^## Recap: Voyage, day 3\n\n> \*\*Note, day 2:\*\* We begin with a mutiny\n\n\*\*Day 3/);
});

it('weighs a whole day for the worst one', () => {
  const hit = (hull, reason) => correct({ hull, reason });
  const voyage = played(fair, hit(-50, 'A reef'), fair, hit(-30, 'Boarded by [[Black Meg]]'), hit(-30, 'Fire'));
  expect(Object.fromEntries(highlightsOf(voyage))['Worst day']).toBe(
    'Day 2 (Boarded by Black Meg; Fire): 60 hull damage',
  );
});

describe("the log's filter", () => {
  const sick =
    (name, more = {}) =>
    (voyage) =>
      logEntries(voyage, [
        {
          kind: 'gm',
          day: voyage.state.elapsed,
          facts: {},
          outcome: { ill: [[name, { illness: 'flux', days: 1 }]], ...more },
        },
      ]);
  const voyage = played(
    ...[fair, sick('Tam')],
    ...[fair, sick('Mira', { exhaustion: [['Tam', 1]] })],
    ...[fair, addNote(3, "Tam's knife is missing")],
    ...[fair, addNote(4, 'Tam Lin burnt the tamarinds')],
  );
  const daysFor = (person, tag) =>
    newestMatching(voyage, logItemsOf(voyage), { person, tag }, 99).map(({ lastDay }) => lastDay);

  it("lists only that person's illnesses", () => {
    expect(daysFor('', 'illness')).toEqual([2, 1]);
    expect(daysFor('Tam', 'illness')).toEqual([1]);
  });

  it('finds the notes that name them', () => {
    expect(daysFor('Tam', 'gm')).toEqual([3, 2, 1]);
    expect(daysFor('Tam', '')).toContain(3);
    expect(daysFor('Tam Lin', 'gm')).toEqual([4]);
  });
});
