import { formatNumber } from '../../src/text/format';
import { playedNote } from './notes';
import { median, medianWork, ms, table, verdict } from './report';
import { type Bench, command, type Rig, withRig } from './rig';

const TIMES_FASTER = [
  [30, 2],
  [365, 10],
] as const;

/** Adds an entry as Obsidian's own `processFrontMatter` would: `yaml` parse, then stringify. */
const saveAsBaseline = ({ page }: Rig) =>
  page.evaluate(() =>
    probe.untilStored(() =>
      host.app.fileManager.processFrontMatter(host.file('Baseline.md'), (properties) => {
        const [{ entries }] = Object.values(properties['baseline-log'] ?? {});
        entries.push(entries.shift());
      }),
    ),
  );

/** The plugin works the next step's write out ahead, which the baseline cannot. A press on Undo makes it drop that. */
async function forgetNextStep({ page }: Rig): Promise<void> {
  await page.waitForTimeout(200);
  await page.dispatchEvent(command('undo').css, 'pointerdown');
  await page.waitForTimeout(25);
}

export async function saving(bench: Bench): Promise<string> {
  const rows = [];
  for (const rules of bench.rules)
    for (const [entries, target] of TIMES_FASTER) {
      const note = await playedNote(rules, entries);
      const files = { 'Voyage.md': note.text, 'Baseline.md': note.text.replace('voyage-log:', 'baseline-log:') };
      const times: Record<'warm' | 'baseline' | 'cold', number[]> = { warm: [], baseline: [], cold: [] };
      await withRig(bench, { files, open: null }, async (rig) => {
        await rig.show('Cold', 'Voyage.md', note);
        times.cold = [medianWork(await rig.timings(), 'Cold')];
        await rig.makeReady();
        for (let round = 0; round < bench.rounds / 2; round++) {
          await forgetNextStep(rig);
          const saved = await rig.page.evaluate(
            (target) => probe.untilStored(() => probe.find(target).click()),
            command('resolve-day'),
          );
          if (saved.length <= note.text.length) throw new Error('The save added no entry.');
          times.warm.push(saved.ms);
          await rig.takeBack();
          times.baseline.push((await saveAsBaseline(rig)).ms);
          await rig.app.settle();
        }
      });
      const [warm, baseline, cold] = [median(times.warm), median(times.baseline), median(times.cold)];
      const faster = baseline / warm;
      rows.push([
        rules,
        `${entries}`,
        ms(warm),
        ms(cold),
        ms(baseline),
        formatNumber(faster, 1),
        `${target}`,
        verdict(faster >= target),
      ]);
    }
  return table(['Rules', 'Entries', 'Save', 'Cold parse and render', 'Baseline', 'Times faster', 'Target', ''], rows);
}
