import { formatNumber } from '../../src/text/format';
import { filterLog } from './actions';
import { type Note, playedNote, type Rules } from './notes';
import { actionTable, median, medianWork, ms, slowEnd, table, verdict } from './report';
import { type Bench, button, command, FRAME_MS, menuItem, MORE, panelSwitch, type Rig, withRig } from './rig';
import type { Timings } from './timeline';

const SIZES = [30, 365, 2000] as const;
/** How far past proportion a time may be, for noise, and still count as linear. */
const SLACK = 1.5;

/** Another voyage with the same days, which the plugin has never read. */
const copyOf = ({ text }: Note, copy: number): string => text.replace(/^( +id: )\w+/m, `$1copy${copy}`);

/** Runs `measure` on each size of log in turn, in one app. Each of `paths` holds a copy. */
async function overSizes<Result>(
  bench: Bench,
  rules: Rules,
  measure: (rig: Rig, note: Note, paths: string[]) => Promise<Result>,
): Promise<Result[]> {
  const notes = await Promise.all(SIZES.map((entries) => playedNote(rules, entries)));
  const pathsOf = (size: number) => [0, 1, 2].map((copy) => `Voyage ${size}-${copy}.md`);
  const files = notes.flatMap((note, size) => pathsOf(size).map((path, copy) => [path, copyOf(note, 3 * size + copy)]));
  return withRig(bench, { files: Object.fromEntries(files), open: null }, async (rig) => {
    const results = [];
    for (const [size, note] of notes.entries()) results.push(await measure(rig, note, pathsOf(size)));
    return results;
  });
}

const isLinear = ([, middle = NaN, last = NaN]: number[]): boolean => last / middle <= (SLACK * SIZES[2]) / SIZES[1];
const heads = SIZES.map((entries) => `${formatNumber(entries)} entries`);

export async function firstRender(bench: Bench): Promise<string> {
  const rows = [];
  for (const rules of bench.rules) {
    const sizes = await overSizes(bench, rules, async (rig, note, paths) => {
      for (const path of paths) await rig.show('Cold', path, note);
      const [first = ''] = paths;
      for (let round = 0; round < bench.rounds; round++) await rig.show('Warm', first, note);
      const timings = await rig.timings();
      return { warm: medianWork(timings, 'Warm'), cold: medianWork(timings, 'Cold') };
    });
    const warm = sizes.map(({ warm }) => warm);
    const cells = sizes.map(({ warm, cold }) => `${ms(warm)} (cold ${ms(cold)})`);
    rows.push([rules, ...cells, verdict(Math.max(...warm.slice(0, 2)) <= FRAME_MS), verdict(isLinear(warm))]);
  }
  return table(['Rules', ...heads, `Within ${FRAME_MS} ms to 365`, 'Linear to 2,000'], rows);
}

/** To a new note, with its chart. The note is deleted again, so that the next export does the same work. */
async function exportLog(rig: Rig): Promise<number> {
  await rig.tap(MORE);
  await rig.tap(menuItem("Write the ship's log"));
  return rig.page.evaluate(
    async (target) => {
      const { ms, path } = await probe.untilStored(() => probe.find(target).click());
      await host.settle();
      if (!host.app.vault.disk.peek(path).includes('Sea Wren')) throw new Error('The log was not written.');
      for (const pane of host.layout.panes) await host.app.workspace.close(pane);
      for (const file of host.app.vault.getFiles())
        if (!file.name.startsWith('Voyage ')) await host.app.vault.delete(file);
      return ms;
    },
    button('Write to a new note', '.modal'),
  );
}

export async function shipsLog(bench: Bench): Promise<string> {
  const rows = [];
  for (const rules of bench.rules) {
    const times = await overSizes(bench, rules, async (rig, note, paths) => {
      const exports = [];
      for (const path of paths) {
        await rig.show('First render', path, note);
        exports.push(await exportLog(rig));
      }
      return median(exports);
    });
    rows.push([rules, ...times.map(ms), verdict(isLinear(times))]);
  }
  return table(['Rules', ...heads, 'Linear to 2,000'], rows);
}

export async function fullLog(bench: Bench): Promise<string> {
  const columns = new Map<string, Timings>();
  for (const rules of bench.rules) {
    const { text } = await playedNote(rules, 2000);
    await withRig(bench, { files: { 'Voyage.md': text } }, async (rig) => {
      for (let round = 0; round < bench.rounds; round++) {
        await rig.click('Open the log', panelSwitch('Log'), '.voyage-panel');
        await filterLog(rig, round);
        await rig.tap(panelSwitch('Log'));
      }
      columns.set(rules, await rig.timings());
    });
  }
  return actionTable(columns, FRAME_MS);
}

const BIG_CREW = 70;

export async function bigCrew(bench: Bench): Promise<string> {
  const target = (FRAME_MS * BIG_CREW) / 9;
  const rows: string[][] = [];
  for (const rules of bench.rules) {
    const note = await playedNote(rules, 400, BIG_CREW);
    await withRig(bench, { files: { 'Voyage.md': note.text }, open: null }, async (rig) => {
      await rig.show('Cold', 'Voyage.md', note);
      for (let round = 0; round < bench.rounds / 2; round++) {
        await rig.show('Warm', 'Voyage.md', note);
        await rig.makeReady();
        await rig.click('Resolve', command('resolve-day'), '.voyage-result');
      }
      const timings = await rig.timings();
      const warm = medianWork(timings, 'Warm');
      const click = slowEnd(timings.get('Resolve') ?? []);
      const render = `${ms(warm)} (cold ${ms(medianWork(timings, 'Cold'))})`;
      rows.push([
        rules,
        formatNumber(note.text.length / 400),
        render,
        click.text,
        verdict(Math.max(warm, click.work) <= target),
      ]);
    });
  }
  return table(['Rules', 'Bytes an entry', 'First render', 'Resolve', `Within ${ms(target)} ms (16 × 70 ÷ 9)`], rows);
}
