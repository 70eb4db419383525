import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { reportKeystrokes } from '../../src/obsidian/editor-keystrokes';
import { addNote } from '../../src/voyage/engine/corrections';
import { resolve } from '../../src/voyage/engine/steps';
import { undo } from '../../src/voyage/model/voyage';
import { rewriteProperties } from '../host/model/frontmatter';
import { BLOCK, Campaign, noteWith, openCampaign, propertiesOf } from '../campaign/campaign';

const PATH = 'Session.md';
const NOTE = `---\ntags: [sea]\n---\n${noteWith(BLOCK.replace('1500', '90000'))}\nTyped:\n\nThe middle of the note stays as it is.\n\nSynced:\n`;

const waits = fc.constantFrom(0, 1, 10, 24, 30, 60, 150, 700, 1990, 2100);
/** The stand-in's delays are taken from such a list in turn. */
const delays = fc.array(fc.oneof(fc.nat(30), fc.nat(1000)), { minLength: 1, maxLength: 8 });
const happening = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constantFrom('resolve', 'resolve', 'note', 'undo'), pane: fc.nat(1) }) },
  { weight: 5, arbitrary: fc.record({ type: fc.constant('type'), pane: fc.nat(1) }) },
  { weight: 6, arbitrary: fc.record({ type: fc.constant('wait'), ms: waits }) },
  {
    weight: 4,
    arbitrary: fc.record({ type: fc.constantFrom('untype', 'property', 'sync', 'fail', 'reopen'), pane: fc.nat(1) }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('sync', 'syncBoth', 'syncBoth', 'rename') }) },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant('flurry'),
      pane: fc.nat(1),
      types: fc.shuffledSubarray(['resolve', 'sync', 'type', 'syncBoth'], { minLength: 3 }),
    }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('slow', 'stale'), ms: fc.constantFrom(20, 300, 2500) }) },
);

/** An editor saves a text that it has merged, and a word of it is deleted before the save lands. */
const MERGED_THEN_DELETED = [
  { type: 'flurry', pane: 0, types: ['type', 'resolve', 'sync'] },
  { type: 'untype', pane: 0 },
  { type: 'flurry', pane: 0, types: ['type', 'sync', 'resolve'] },
  ...['reopen', 'untype', 'slow', 'type', 'sync', 'sync'].map((type) => ({ type, pane: 0, ms: 20 })),
];

/** Deleting a word brings back the text that an outside change was made to. */
const DELETED_WHILE_SAVING = [
  { type: 'flurry', pane: 0, types: ['resolve', 'sync', 'type'] },
  ...['sync', 'type', 'untype', 'reopen', 'wait', 'wait', 'resolve'].map((type) => ({ type, pane: 0, ms: 0 })),
];

/** A save fails while later ones are being turned away, which leaves the app time to merge. */
const FAILED_THEN_MERGED = ['slow', 'resolve', 'wait', 'fail', 'type', 'sync', 'sync', 'wait', 'type', 'type'].map(
  (type) => ({ type, pane: 0, ms: type === 'slow' ? 20 : 0 }),
);

/** A closed pane's late save brings a word to the other pane. Deleting it there gives a text that the file once held. */
const LOADED_THEN_DELETED = [
  ...['type', 'fail', 'resolve', 'reopen', 'wait', 'untype'].map((type) => ({ type, pane: 0, ms: 0 })),
  { type: 'flurry', pane: 0, types: ['sync', 'syncBoth', 'type'] },
  { type: 'type', pane: 0 },
];

/** The same, with more typed while the deletion is being saved. */
const LOADED_THEN_RETYPED = ['resolve', 'fail', 'type', 'reopen', 'untype', 'wait', 'resolve', 'type', 'type'].map(
  (type) => ({ type, pane: 0, ms: 0 }),
);

/** The same, but only some of the words are deleted, so the text is as near to the old one as to the new. */
const LOADED_THEN_SHORTENED = ['resolve', 'fail', 'type', 'type', 'reopen', 'untype'].map((type) => ({
  type,
  pane: 0,
}));

/** A day is undone, playing it again fails, and an editor that missed the undo then saves the same text. */
const FAILED_THEN_SAVED = [
  ...['resolve', 'wait', 'undo'].map((type) => ({ type, pane: 0, ms: 150 })),
  ...['wait', 'type', 'fail', 'fail', 'resolve', 'reopen', 'wait', 'untype'].map((type) => ({ type, pane: 0, ms: 0 })),
  { type: 'flurry', pane: 0, types: ['sync', 'syncBoth', 'type'] },
  { type: 'type', pane: 0 },
];

/** One pane loads an outside change, is then shown the other pane's older text, and is typed in. */
const LOADED_THEN_REPLACED = [
  ...['resolve', 'property', 'sync', 'wait'].map((type) => ({ type, pane: 0, ms: 700 })),
  { type: 'type', pane: 1 },
];

/**
 * Changes from outside, and which of them have to last. With no plugin the app loses one when an editor saves a text
 * that lacks it, so those are let off, unless a save that the plugin asked for was the first to lack it. Even that
 * is let off if the pane had loaded the change and the app then replaced its text with another pane's: the app takes
 * the change for deleted from then on, whoever asks for the save.
 */
function outsideChanges({ vault, workspace }, file) {
  const lines = new Set<string>();
  const owed = new Set<string>();
  const modify = vault.modify.bind(vault);
  let askedFor;
  vault.modify = (_, text) => {
    for (const line of [...lines].filter((one) => !text.includes(one) && !owed.has(one))) {
      if (askedFor && !askedFor.hasDropped(line)) owed.add(line);
      else lines.delete(line);
    }
    return modify(file, text);
  };
  return {
    lines,
    add(line, property?) {
      const added = property ? [line, property] : [line];
      const withProperty = (text) => (property ? text.replace(/---\r?\n/, `$&${property}\n`) : text);
      for (const one of added) lines.add(one);
      vault
        .process(file, (text) => `${withProperty(text)}${line}\n`)
        .catch(() => added.map((one) => lines.delete(one)));
    },
    open() {
      const view = workspace.open(file);
      const { note } = view;
      const preview = note.preview.bind(note);
      const replaced = new Set<string>();
      note.preview = (text) => {
        for (const line of lines) if (note.text.includes(line) && !text.includes(line)) replaced.add(line);
        preview(text);
      };
      view.save = () => {
        askedFor = { hasDropped: (line) => replaced.has(line) && note.lastSaved.includes(line) };
        const saving = note.save();
        askedFor = undefined;
        return saving;
      };
      return view;
    },
  };
}

/**
 * With no plugin the app loses or doubles words typed in a pane that has yet to load what was typed in another. So
 * the typist stays in the last pane until the other has that, or waits for it if the last is closed.
 */
function typist(views) {
  const typingIn = (text) => text.match(/^(Typed|mood):.*/gm).join();
  let last = views[0];
  const isReady = ({ note }) =>
    !last.note.sending &&
    typingIn(note.text) === typingIn(last.note.text) &&
    (note.settled || note.lastSaved === last.note.lastSaved);
  return async (pane) => {
    while (!views.includes(last) && !isReady(views[pane])) await vi.advanceTimersByTimeAsync(10);
    if (isReady(views[pane])) last = views[pane];
    return last;
  };
}

/** Plays a history, and gives what was typed and confirmed, and what the note ends up with. */
async function live(history, stored, delaysMs) {
  const campaign = new Campaign({ [PATH]: stored });
  const { app } = campaign;
  const file = campaign.file(PATH);
  let turn = 0;
  app.workspace.reloadDelayMs = app.workspace.previewDelayMs = () => delaysMs[turn++ % delaysMs.length];
  const outside = outsideChanges(app, file);
  const views = [0, 1].map(() => outside.open());
  const trackers = [await campaign.tracker(PATH), await campaign.tracker(PATH)];
  const paneToTypeIn = typist(views);
  const typed = [];
  let confirmed = [];
  let mood;
  let count = 0;

  const click = (pane, move) => {
    let change;
    void trackers[pane]
      .act((voyage) => (change = move(voyage)))
      .then((saved) => saved && (confirmed = [...confirmed.slice(0, confirmed.length - change.drop), ...change.add]));
  };
  const extensions = reportKeystrokes(campaign.writes);
  /** Keys go through CodeMirror before the app hears of them. */
  const press = (view, userEvent, change) =>
    view.edit((doc) => {
      const changes = { from: 0, to: doc.length, insert: change(doc) };
      return EditorState.create({ doc, extensions }).update({ changes, userEvent }).newDoc.toString();
    });
  const does = {
    resolve: ({ pane }) => click(pane, resolve()),
    note: ({ pane }) => click(pane, addNote(0, `note ${++count}`)),
    undo: ({ pane }) => click(pane, undo),
    async type({ pane }) {
      const view = await paneToTypeIn(pane);
      typed.push(` w${++count}.`);
      press(view, 'input.type', (text) => text.replace(/^Typed:.*/m, (line) => line + typed.at(-1)));
    },
    untype: async ({ pane }) =>
      typed.length && press(await paneToTypeIn(pane), 'delete.backward', (text) => text.replace(typed.pop(), '')),
    async property({ pane }) {
      const view = await paneToTypeIn(pane);
      view.edit((text) => rewriteProperties(text, (properties) => (properties.mood = mood = ++count)));
      view.note.save().catch(() => null);
    },
    sync: () => outside.add(`s${++count}.`),
    syncBoth: () => outside.add(`s${++count}.`, `p${count}: true`),
    rename: () => void app.vault.rename(file, `Session ${++count}.md`),
    reopen({ pane }) {
      void app.workspace.close(views[pane]);
      views[pane] = outside.open();
    },
    // All before an editor can reload, which chance alone would seldom bring about.
    async flurry({ pane, types }) {
      for (const type of types) {
        await does[type]({ pane });
        await does.wait({ ms: 8 });
      }
    },
    fail: () => app.vault.disk.failNextWrite(),
    slow: ({ ms }) => app.vault.disk.slowNextWrite(ms),
    stale: ({ ms }) => (app.metadataCache.delayMs = ms),
    wait: ({ ms }) => vi.advanceTimersByTimeAsync(ms),
  };
  for (const next of history) await does[next.type](next);
  await vi.advanceTimersByTimeAsync(120_000);
  // An editor that missed a write saves over it only when it is next typed in.
  for (const pane of [0, 1]) {
    await does.type({ pane });
    await vi.advanceTimersByTimeAsync(60_000);
  }
  campaign.owner.unload();
  vi.clearAllTimers();
  return {
    typed,
    confirmed,
    mood,
    synced: [...outside.lines],
    text: campaign.text(file.path),
    shown: trackers[0].view,
  };
}

test(
  'no typed character, confirmed entry or outside change is lost or doubled, whatever happens at once',
  { timeout: 3_600_000 },
  async () => {
    await openCampaign({});
    const outline = (entries) => entries.map(({ n, day, kind, rolls, text }) => [n, day, kind, rolls, text]);
    const property = fc.asyncProperty(
      fc.array(happening, { minLength: 4, maxLength: 30, size: 'max' }),
      fc.constantFrom(NOTE, NOTE, `\uFEFF${NOTE.replaceAll('\n', '\r\n')}`),
      delays,
      async (history, stored, delaysMs) => {
        const { typed, confirmed, mood, synced, text, shown } = await live(history, stored, delaysMs);
        expect(/^Typed:(.*)/m.exec(text)[1]).toBe(typed.join(''));
        expect(text).toContain(noteWith(BLOCK.replace('1500', '90000')));
        const arrived = text.match(/^(s\d+\.|p\d+: true)$/gm) ?? [];
        expect(arrived).toEqual([...new Set(arrived)]);
        expect(arrived).toEqual(expect.arrayContaining(synced));
        expect(propertiesOf(text).mood).toBe(mood);
        expect(propertiesOf(text).tags).toEqual(['sea']);
        expect(outline(propertiesOf(text)['voyage-log']?.['Gull Rock run'].entries ?? [])).toEqual(outline(confirmed));
        expect(outline(shown.voyage.entries)).toEqual(outline(confirmed));
      },
    );
    await fc.assert(property, {
      examples: [
        [MERGED_THEN_DELETED, NOTE, [25]],
        [DELETED_WHILE_SAVING, NOTE, [25]],
        [FAILED_THEN_MERGED, NOTE, [0, 4, 3]],
        [LOADED_THEN_DELETED, NOTE, [0]],
        [LOADED_THEN_RETYPED, NOTE, [0]],
        [LOADED_THEN_SHORTENED, NOTE, [0]],
        [FAILED_THEN_SAVED, NOTE, [0]],
        [LOADED_THEN_REPLACED, NOTE, [3, 0]],
      ],
      seed: Number(process.env.VOYAGE_SEED ?? 7),
      numRuns: Number(process.env.VOYAGE_RUNS ?? 300),
    });
  },
);

test('with no click, the app by itself loses an outside change that another pane’s text has replaced', async () => {
  await openCampaign({});
  const { text } = await live(
    LOADED_THEN_REPLACED.filter(({ type }) => type !== 'resolve'),
    NOTE,
    [3, 0],
  );
  expect(text).toMatch(/Typed: w3\.[^]*Synced:\n$/);
});
