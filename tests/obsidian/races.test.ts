import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addNote } from '../../src/voyage/gm-word';
import { resolve } from '../../src/voyage/steps';
import { undo } from '../../src/voyage/voyage';
import { BLOCK, Campaign, noteWith, openCampaign, propertiesOf } from '../play/campaign';

const PATH = 'Session.md';
const NOTE = `---\ntags: [sea]\n---\n${noteWith(BLOCK.replace('1500', '90000'))}\nTyped:\n\nThe middle of the note stays as it is.\n\nSynced:\n`;

const waits = fc.constantFrom(0, 1, 10, 24, 30, 60, 150, 700, 1990, 2100);
const happening = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constantFrom('resolve', 'resolve', 'note', 'undo'), pane: fc.nat(1) }) },
  { weight: 5, arbitrary: fc.record({ type: fc.constant('type'), pane: fc.nat(1) }) },
  { weight: 6, arbitrary: fc.record({ type: fc.constant('wait'), ms: waits }) },
  {
    weight: 4,
    arbitrary: fc.record({ type: fc.constantFrom('untype', 'property', 'sync', 'fail', 'reopen'), pane: fc.nat(1) }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('slow', 'stale'), ms: fc.constantFrom(20, 300, 2500) }) },
);

/** Plays a history, and gives what was typed and confirmed, and what the note ends up with. */
async function live(history) {
  const campaign = new Campaign({ [PATH]: NOTE });
  const { app } = campaign;
  const views = [0, 1].map(() => app.workspace.open(campaign.file(PATH)));
  const trackers = [await campaign.tracker(PATH), await campaign.tracker(PATH)];
  const typed = [];
  let confirmed = [];
  let count = 0;

  const click = (pane, move) => {
    let change;
    void trackers[pane]
      .act((voyage) => (change = move(voyage)))
      .then((saved) => saved && (confirmed = [...confirmed.slice(0, confirmed.length - change.drop), ...change.add]));
  };
  const does = {
    resolve: ({ pane }) => click(pane, resolve()),
    note: ({ pane }) => click(pane, addNote(0, `note ${++count}`)),
    undo: ({ pane }) => click(pane, undo),
    type({ pane }) {
      typed.push(` w${++count}.`);
      views[pane].edit((text) => text.replace(/^Typed:.*/m, (line) => line + typed.at(-1)));
    },
    untype: ({ pane }) => typed.length && views[pane].edit((text) => text.replace(typed.pop(), '')),
    property: ({ pane }) =>
      void views[pane].editProperties((properties) => (properties.mood = ++count)).catch(() => null),
    sync: () => void app.vault.process(campaign.file(PATH), (text) => `${text}s${++count}\n`).catch(() => null),
    reopen({ pane }) {
      void app.workspace.close(views[pane]).catch(() => null);
      views[pane] = app.workspace.open(campaign.file(PATH));
    },
    fail: () => app.vault.disk.failNextWrite(),
    slow: ({ ms }) => app.vault.disk.slowNextWrite(ms),
    stale: ({ ms }) => (app.metadataCache.delayMs = ms),
    wait: ({ ms }) => vi.advanceTimersByTimeAsync(ms),
  };
  for (const next of history) await does[next.type](next);
  await vi.advanceTimersByTimeAsync(120_000);
  // An editor that missed a write saves over it only when it is next typed in.
  does.type({ pane: 0 });
  await vi.advanceTimersByTimeAsync(120_000);
  campaign.owner.unload();
  vi.clearAllTimers();
  return { typed, confirmed, text: campaign.text(PATH), shown: trackers[0].view };
}

test(
  'no typed character and no confirmed entry is lost or doubled, whatever happens at once',
  { timeout: 3_600_000 },
  async () => {
    await openCampaign({});
    const outline = (entries) => entries.map(({ n, day, kind, rolls, text }) => [n, day, kind, rolls, text]);
    const property = fc.asyncProperty(
      fc.array(happening, { minLength: 4, maxLength: 30, size: 'max' }),
      async (history) => {
        const { typed, confirmed, text, shown } = await live(history);
        expect(/^Typed:(.*)/m.exec(text)[1]).toBe(typed.join(''));
        expect(text).toContain(noteWith(BLOCK.replace('1500', '90000')));
        expect(propertiesOf(text).tags).toEqual(['sea']);
        expect(outline(propertiesOf(text)['voyage-log']?.['Gull Rock run'].entries ?? [])).toEqual(outline(confirmed));
        expect(outline(shown.voyage.entries)).toEqual(outline(confirmed));
      },
    );
    await fc.assert(property, {
      seed: Number(process.env.VOYAGE_SEED ?? 7),
      numRuns: Number(process.env.VOYAGE_RUNS ?? 300),
    });
  },
);
