import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { addNote, correct, setFate } from '../../src/voyage/engine/corrections';
import type { Move } from '../../src/voyage/model/voyage';
import { after, hands, leg, sailor, step, voyageOf } from '../voyage/playing';
import { finished, journalOf, LINKS, lostAtSea, sailed } from './voyages';

const crew = [sailor('Mira', 'captain', { bonus: 50, link: 'People/Mira' }), ...hands(6)];
const fair: Move = (voyage) => step({ weather: [1, 1, 1] })(voyage);
const write = (voyage, edition = {}) => printShipsLog(journalOf(voyage), edition, LINKS);
const headings = (log: string) => log.match(/^\*\*Days? [^*]*/gm)?.map((heading) => heading.slice(2));

it('runs quiet days together, but not past a note', () => {
  const log = write(after(voyageOf({ crew }), fair, fair, fair, fair, fair, fair, addNote(4, 'Whales')));
  expect(headings(log)).toEqual(['Days 1–3.', 'Day 4.', 'Days 5–6.']);
  expect(log).toContain('2 more days and 300 km without');
});

it('gives the year once, and again when it turns', () => {
  const departs = { year: 1721, month: 12, day: 30 };
  const notes = [1, 2, 3, 4].map((day) => addNote(day, 'A note'));
  expect(headings(write(after(voyageOf({ crew, departs }), fair, fair, fair, fair, ...notes)))).toEqual([
    'Day 1, 30 December 1721.',
    'Day 2, 31 December.',
    'Day 3, 1 January 1722.',
    'Day 4, 2 January.',
  ]);
});

describe('a voyage over two sessions', () => {
  const voyage = after(
    voyageOf({ crew, to: { text: 'Gull Rock' } }),
    fair,
    fair,
    fair,
    correct({ hull: -9 }),
    addNote(1, 'Late note'),
  );
  const parts = [
    { path: 'Sessions/One.md', first: 1, last: 3 },
    { path: 'Sessions/Two.md', first: 4, last: 6 },
  ];
  const source = { ...journalOf(voyage), parts };

  it("links each session's note above its days", () => {
    expect(printShipsLog(source, {}, LINKS)).toMatch(
      /### \[\[Sessions\/One\|One]][^#]*Day 1[^#]*Late note[^#]*### \[\[Sessions\/Two\|Two]]\n\n\*\*Day 3/,
    );
    expect(printShipsLog(source, { forPlayers: true }, LINKS)).not.toContain('Sessions/');
  });

  it('recaps one of them, with the ship as that session left it', () => {
    const [first, second] = parts.map((recap) => printShipsLog(source, { recap }, LINKS));
    expect(first).toMatch(/^## Recap: Voyage, days 1–2\n/);
    expect(first).toMatch(/Under way, 1,200 km from Gull Rock; hull 300 of 300\.$/);
    expect(headings(second)).toEqual(['Day 3.']);
    expect(second).toContain('hull 291 of 300');
  });
});

it('names those who share a trouble together, as a recap ends', () => {
  const saves = { 'save:Ana': [1], 'save:Bo': [1], 'save:Cy': [20] };
  const short = ['Ana', 'Bo', 'Cy'].map((name, i) => sailor(name, i ? 'passenger' : 'captain'));
  const voyage = after(voyageOf({ crew: short }), step({ weather: [4, 4, 4], ...saves }), setFate('Cy', 'adrift'));
  expect(write(voyage, { recap: journalOf(voyage).parts[0] })).toMatch(/\. Cy is adrift\. Ana and Bo are ill\.$/);
});

it("tells what the GM's reason came to", () => {
  const raid = correct({ hull: -45, rations: -4, reason: 'Raided by night' });
  expect(write(after(voyageOf({ crew, rations: 20 }), fair, raid))).toContain(
    'Raided by night. *Hull −45, to 255 · Rations −4, to 15 days.*',
  );
});

describe("the players' edition", () => {
  it("has no dice, DCs, notes or GM's events", async () => {
    const voyage = await finished('crew-check');
    for (const secret of ['DC ', 'weather:', 'under the keel', 'A whaler']) {
      expect(write(voyage, { withDice: true })).toContain(secret);
      expect(write(voyage, { withDice: true, forPlayers: true })).not.toContain(secret);
    }
  });

  it('reads the same wherever a lost ship is', async () => {
    const [toPort, toStarboard] = [await lostAtSea(1), await lostAtSea(2)];
    const recap = { forPlayers: true, recap: journalOf(toPort).parts[0] };
    expect(write(toPort, { forPlayers: true })).toBe(write(toStarboard, { forPlayers: true }));
    expect(write(toPort, recap)).toContain('**Where we left off.** Lost; hull');
  });
});

it('keeps awkward names and notes as text, in the dice table too', () => {
  const name = 'A|b <i>c</i> ]] #d `e` %%f%% $g$ ==h== *i*';
  const note = 'First\n# second\n- third\n===\n```\n1. last';
  const setup = { name, from: { text: name }, ship: { name }, crew: [sailor(name, 'captain')] };
  const log = write(after(voyageOf(setup), fair, addNote(1, note), correct({ hull: -1, reason: '- a\nb' })), {
    withDice: true,
  });
  const markdown = new MarkdownIt({ html: true });
  const html = markdown.render(log);
  const shown = markdown.utils.escapeHtml(name);
  expect(html).toContain(`<h2>Ship's log: ${shown}</h2>`);
  expect(html).toContain(`<strong>Note:</strong> ${note.replaceAll('\n', '<br>\n')}</p>`);
  expect(html).toContain('<p>- a b.');
  expect(html.match(/<td>.*<\/td>/g)).toHaveLength(4);
  expect(html.match(/<td>.*<\/td>/g)?.[3]).toContain(`check: ${shown}`);
});

it("keeps an event's Markdown, inside its quote", () => {
  const events = [{ day: 1, chance: 1, text: '**Wreckers** at [[Hag Rock]]\n```\nunclosed' }];
  const html = new MarkdownIt().render(write(after(voyageOf({ crew, events }), fair, fair)));
  expect(html).toMatch(/<strong>Wreckers<\/strong> at \[\[Hag Rock]][^]*<\/blockquote>\n<p><strong>Day 2/);
});

it('writes out 2,000 entries', () => {
  const voyage = sailed(voyageOf({ crew, route: [leg(1e6)], ship: { hull: 1e5 } }), 2000);
  const log = write(voyage, { withDice: true });
  expect(log.match(/^\| Day /gm)).toHaveLength(2000);
  expect(headings(log)?.at(-1)).toContain('2000.');
});
