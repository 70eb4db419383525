import type * as Api from 'obsidian';
import { CommandPalette } from './commands';
import { addDemoShell } from './demo';
import { addDomHelpers } from './dom-helpers';
import { Host } from './host';
import { filesWithEdits, storeEdit } from './stored-edits';
import type { LaunchConfig } from './launch';
import { App } from './model/app';
import type { Indexer } from './model/metadata-cache';
import { addNoteActions } from './note-actions';
import { evaluatePlugin } from './obsidian-module';
import { Layout } from './views/layout';
import { throwOnSvgTooltip } from './widgets/icons';

const fetchText = async (name: string) => (await fetch(name)).text();

function workerIndexer(): Indexer {
  const worker = new Worker('index-worker.js');
  return (texts) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Api.CachedMetadata[]>) => {
        port1.close();
        resolve(data);
      };
      worker.postMessage(texts, [port2]);
    });
}

async function setUpWindow(theme: LaunchConfig['theme']): Promise<void> {
  addDomHelpers(window);
  // In this order, so that the plugin's styles win a tie with the app's, and a theme's with the plugin's.
  for (const name of ['host.css', 'styles.css', 'theme.css']) {
    document.head.createEl('style', { text: await fetchText(name), attr: { 'data-name': name } });
  }
  document.body.addClass(`theme-${theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')}`);
  const phone = matchMedia('(max-width: 600px)');
  const fitWidth = () => document.body.toggleClass(['is-mobile', 'is-phone'], phone.matches);
  phone.addEventListener('change', fitWidth);
  fitWidth();
}

/** Opens the notes that were open before a restart, or else the one the server names. */
function openNotes(app: App, layout: Layout, launch: LaunchConfig): void {
  const first = launch.open === null ? [] : [{ path: launch.open, mode: launch.mode }];
  const before = JSON.parse(sessionStorage.getItem('panes') ?? 'null') as typeof first | null;
  for (const { path, mode } of launch.demo ? first : (before ?? first)) {
    const file = app.vault.getFileByPath(path);
    if (file) layout.split(file, mode);
  }
  window.addEventListener('beforeunload', () => {
    sessionStorage.setItem('panes', JSON.stringify(layout.panes.map(({ file, mode }) => ({ path: file.path, mode }))));
  });
}

const launch = JSON.parse(await fetchText('launch.json')) as LaunchConfig;
await setUpWindow(launch.theme);

const app = new App(await filesWithEdits(launch.files), workerIndexer(), localStorage);
app.vault.disk.onStore = storeEdit;
await app.metadataCache.indexAll();

const layout = new Layout(app, launch.mode);
addNoteActions(app, layout);
window.addEventListener('keydown', (event) => {
  if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  new CommandPalette(app).open();
});

document.addEventListener('pointerover', throwOnSvgTooltip);

const [code, manifest] = await Promise.all([fetchText('main.js'), fetchText('manifest.json')]);
const plugin = new (evaluatePlugin(code))(app, JSON.parse(manifest));
await plugin.load();
const runningHost = new Host(app, layout, plugin);

openNotes(app, layout, launch);
if (launch.demo) addDemoShell(runningHost);
app.workspace.finishLayout();
globalThis.host = runningHost;
