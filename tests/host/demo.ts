import { CommandPalette } from './commands';
import type { Host } from './host';
import { clearEdits } from './stored-edits';
import type { TFile } from './model/files';
import { addIconButton } from './widgets/icons';

/** What `npm start` adds: a sidebar, and a second pane that follows the first in source mode. */
export function addDemoShell(host: Host): void {
  const { app, layout } = host;
  const sidebar = layout.rootEl.createEl('nav', { cls: 'sidebar', prepend: true });
  const buttons = sidebar.createDiv('nav-buttons-container');
  const list = sidebar.createDiv('nav-files-container');
  sidebar.createDiv({ cls: 'sidebar-footer', text: 'A stand-in for Obsidian. Edits stay in this browser.' });

  addIconButton(buttons, 'folder-closed', 'Files', () => sidebar.classList.toggle('is-open')).addClass('phone-only');
  addIconButton(buttons, 'square-pen', 'New note', async () => {
    const file = await app.vault.create(await app.fileManager.getAvailablePathForAttachment('Untitled.md'), '');
    layout.open(file, main()).editor.cm.focus();
  });
  addIconButton(buttons, 'terminal', 'Command palette', () => new CommandPalette(app).open());
  addIconButton(buttons, 'settings', 'Settings', () => host.openSettings());
  addIconButton(buttons, 'sun-moon', 'Switch theme', () =>
    host.setTheme(document.body.hasClass('theme-dark') ? 'light' : 'dark'),
  );
  addIconButton(buttons, 'rotate-ccw', 'Reset the demo', async () => {
    if (!confirm('Forget every edit and every day sailed?')) return;
    await clearEdits();
    location.reload();
  });

  const beside = () => layout.panes.find((pane) => pane.containerEl.hasClass('markdown-beside'));
  const main = () => layout.panes.find((pane) => pane !== beside()) ?? null;

  function listFiles(): void {
    list.empty();
    const inTopFolder = (file: TFile) => Number(file.parent?.isRoot());
    const notes = app.vault.getMarkdownFiles();
    notes.sort((a, b) => inTopFolder(b) - inTopFolder(a) || a.path.localeCompare(b.path));
    let folder = '/';
    for (const note of notes) {
      if (note.parent && note.parent.path !== folder) {
        folder = note.parent.path;
        list.createDiv({ cls: 'nav-folder-title', text: folder });
      }
      const row = list.createEl('button', { cls: 'clickable-icon nav-file-title', text: note.basename });
      row.toggleClass('is-active', note === main()?.file);
      row.addEventListener('click', () => {
        sidebar.removeClass('is-open');
        layout.open(note, main());
      });
    }
  }

  let shown: TFile | undefined;
  function followMainPane(): void {
    const pane = main();
    if (!pane || pane.file === shown) return;
    shown = pane.file;
    const old = beside();
    if (old) void app.workspace.close(old);
    layout.split(pane.file, 'source').containerEl.addClass('markdown-beside');
    app.workspace.activate(pane);
    listFiles();
  }

  for (const event of ['create', 'rename', 'delete']) app.vault.on(event, listFiles);
  app.workspace.on('file-open', () => queueMicrotask(followMainPane));
  listFiles();
  followMainPane();
}
