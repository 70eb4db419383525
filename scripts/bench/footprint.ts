import { formatNumber } from '../../src/text/format';
import { bundlePlugin } from '../plugin-files';
import { type Note, playedNote } from './notes';
import { median, ms, table, verdict } from './report';
import { type Bench, panelSwitch, type Rig, withRig } from './rig';

const FRESH_STARTS = 3;

export async function loading(bench: Bench): Promise<string> {
  const files: Record<string, string> = {};
  for (const rules of bench.rules) files[`Voyages/${rules}.md`] = (await playedNote(rules, 30)).text;
  for (let i = bench.rules.length; i < 10_000; i++)
    files[`Folder ${i % 100}/Note ${i}.md`] = `---\ntags: [place]\n---\nA day's sail from [[Note ${i - 1}]].\n`;
  const starts = [];
  while (starts.length < FRESH_STARTS)
    starts.push(
      await withRig(bench, { files, open: null }, ({ page }) =>
        page.evaluate(() => ({ time: host.pluginLoadMs, reads: host.app.vault.disk.reads })),
      ),
    );
  const time = median(starts.map(({ time }) => time));
  const reads = Math.max(...starts.map(({ reads }) => reads));
  const kilobytes = (await bundlePlugin()).length / 1000;
  return table(
    ['What', 'Measured', 'Target', ''],
    [
      ['Loading, in a vault of 10,000 notes', `${ms(time)} ms`, '10 ms', verdict(time <= 10)],
      ['Notes read', `${reads}`, '0', verdict(!reads)],
      ['`main.js`', `${formatNumber(kilobytes)} KB`, '250 KB', verdict(kilobytes <= 250)],
    ],
  );
}

const openAndClose = ({ page }: Rig, { source }: Note, times: number) =>
  page.evaluate(
    async ({ source, times }) => {
      for (let time = 0; time < times; time++) {
        const { drawn, erase } = probe.draw('Voyage.md', source);
        await drawn;
        probe.find({ css: '.voyage-vitals' });
        // Some stay long enough to be painted and to start their forecast; the rest are gone at once.
        if (time % 50 === 0) while (!document.querySelector('.voyage-what-if')) await probe.afterFrame();
        erase();
      }
      await probe.afterFrame();
      await host.settle();
    },
    { source, times },
  );

export async function leaks(bench: Bench): Promise<string> {
  const rows: string[][] = [];
  for (const rules of bench.rules) {
    const note = await playedNote(rules, 30);
    await withRig(bench, { files: { 'Voyage.md': note.text }, open: null }, async (rig) => {
      const devtools = await rig.page.context().newCDPSession(rig.page);
      const census = async () => {
        // The second collection takes what the first one's finalisers let go.
        for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
        const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
        return { listeners: jsEventListeners, nodes, heap: (await devtools.send('Runtime.getHeapUsage')).usedSize };
      };
      await rig.show('First render', 'Voyage.md', note);
      await rig.tap(panelSwitch('Forecast'));
      await rig.page.evaluate(() => probe.erase());
      await openAndClose(rig, note, 101);
      const before = await census();
      await openAndClose(rig, note, 1000);
      const after = await census();
      const grown = (key: keyof typeof after) => after[key] - before[key];
      const [listeners, nodes, heap] = [grown('listeners'), grown('nodes'), grown('heap')];
      rows.push([
        rules,
        formatNumber(listeners),
        formatNumber(nodes),
        `${formatNumber(heap / 1000)} KB`,
        verdict(listeners <= 0 && nodes <= 0 && heap <= 1e6),
      ]);
    });
  }
  return table(['Rules', 'Listeners left', 'Nodes left', 'Heap grown', 'None, none, 1 MB'], rows);
}
