import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLogs } from '../../../src/note/log';
import { carryOn } from '../../../src/voyage/engine/corrections';
import { logDraft, newDraft, playDraft } from '../../../src/voyage/engine/draft';
import { canSail, outlookOf, resolve } from '../../../src/voyage/engine/steps';
import { amountOf, storesOf, withinBounds } from '../../../src/voyage/model/stores';
import { openVoyage } from '../../../src/voyage/model/voyage';
import { stopsStep } from '../../../src/voyage/rolling/recording-roller';
import { reading, RUNS } from '../../note/block/reading';
import { withLog } from '../../review/voyages';
import { after, narrate } from '../playing';
import { notesOfTables, notesWithSlips } from './arbitraries';
import { FAIR, IN_DAYS, legs } from './tables';

const LINKS = 'hands: 2\nevents: [[Events]]\nactions: [[Actions]]';
const runs = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 10) };

const read = (block, notes) =>
  reading(`${block}\n${LINKS}`, Object.fromEntries(Object.entries(notes).map(([name, text]) => [`${name}.md`, text])));

/** Four steps, each followed by an action if one is offered. `check` sees each before it is played. */
function play(result, check = () => undefined) {
  let voyage = openVoyage({ ...result, seed: 'fuzz', entries: [] });
  for (let turn = 0; turn < 8 && canSail(voyage.state); turn++) {
    const action = turn % 2 ? outlookOf(voyage).actions.findLast((id) => id.startsWith('own:')) : undefined;
    check(voyage, action);
    voyage = after(voyage, resolve({ orders: { action } }));
    expect(JSON.stringify(narrate(voyage))).not.toMatch(/NaN|undefined|Infinity/);
    if (voyage.state.status === 'halted') voyage = after(voyage, carryOn);
  }
  return voyage;
}

function expectSoundLog(voyage) {
  for (const state of voyage.states)
    for (const store of storesOf(state.plan)) {
      const amount = amountOf(state, store.name);
      expect(amount).toBe(withinBounds(store, Math.round(amount)));
    }
  const { entries } = readLogs(withLog('', voyage)).parts[0];
  expect(openVoyage({ ...voyage, entries }).states).toEqual(voyage.states);
}

/** Each question is put in turn, and left as it stands. */
function answerByDefault(voyage, action) {
  for (let draft = newDraft(voyage, action); ;) {
    const { records, current } = playDraft(voyage, draft);
    if (!records[current]) return { draft, records };
    const { id, auto } = records[current].question;
    const answer = auto === undefined ? { text: '' } : { picked: [auto].flat() };
    draft = { ...draft, answers: { ...draft.answers, [id]: answer }, settled: [...draft.settled, id] };
  }
}

describe.each([
  ['crew-check', `${FAIR.replace('group-dc: 1', 'group-dc: crew')}\ntables: { weather: [[Skies]] }`],
  ['stations', legs()],
  ['travel-dice', IN_DAYS],
])('generated tables under %s', { timeout: 600_000 }, (rules, block) => {
  const hasSpeed = rules !== 'travel-dice';

  test('play step by step with every default as in one click, which only a choice stops', async () => {
    const met = new Set();
    const property = fc.asyncProperty(notesOfTables(hasSpeed), async (notes) => {
      const result = await read(block, notes);
      expect(result.mistakes?.filter(({ message }) => !message.includes('past the limit')) ?? []).toEqual([]);
      fc.pre(!result.mistakes);
      const voyage = play(result, (before, action) => {
        const { draft, records } = answerByDefault(before, action);
        const clicked = resolve({ orders: { action }, stopsAtChoice: true })(before);
        const logged = resolve({ orders: { action } })(before);
        const hasChoice = records.some(stopsStep);
        expect(logDraft(draft)(before)).toEqual(logged);
        expect(clicked).toEqual(hasChoice ? { drop: 0, add: [], waiting: expect.anything() } : logged);
        met.add(`${action ? 'action' : 'step'} ${hasChoice}`);
      });
      expectSoundLog(voyage);
    });
    await fc.assert(property, runs);
    expect(met.size).toBe(4);
  });

  test('with slips in them either play, or name a line and say what is wrong', async () => {
    const met = new Set();
    const property = fc.asyncProperty(notesWithSlips(hasSpeed), async (notes) => {
      const result = await read(block, notes);
      met.add(Boolean(result.mistakes));
      if (!result.mistakes) return expectSoundLog(play(result));
      for (const { place, path, line, message } of result.mistakes) {
        expect(line).toBeLessThanOrEqual(place === 'block' ? 20 : notes[path.replace('.md', '')].split(/\r|\n/).length);
        // A cause, and then a fix.
        expect(message).toMatch(/[.?:] .*[.?]$/s);
        expect(message).not.toMatch(/NaN|undefined|\[object/);
      }
    });
    await fc.assert(property, { ...runs, numRuns: 2 * runs.numRuns });
    expect(met.size).toBe(2);
  });
});
