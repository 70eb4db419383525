import type { App } from './model/app';
import { normalizePath } from './model/files';
import type { Layout } from './views/layout';
import type { NotePane } from './views/note-pane';
import { drawForPrint } from './views/print';
import { addIconButton } from './widgets/icons';
import { Menu } from './widgets/menu';
import { Notice } from './widgets/notice';

type NoteAction = [name: string, icon: string, run: (pane: NotePane) => unknown];

/** The app's own commands for a note, in the palette and in each pane's menu. */
export function addNoteActions(app: App, layout: Layout): void {
  const actions: NoteAction[] = [
    ['Live Preview', 'pen-line', (pane) => pane.setMode('live')],
    ['Source mode', 'code-xml', (pane) => pane.setMode('source')],
    ['Reading view', 'book-open', (pane) => pane.setMode('reading')],
    ['Split right', 'separator-vertical', (pane) => layout.split(pane.file)],
    ['Open in new window', 'picture-in-picture-2', (pane) => layout.popOut(pane.file)],
    ['Export to PDF', 'file-down', print],
    ['Rename file', 'pencil', rename],
    ['Delete file', 'trash-2', (pane) => app.fileManager.trashFile(pane.file)],
    ['Close pane', 'x', (pane) => app.workspace.close(pane)],
  ];

  for (const [name, , run] of actions) {
    const checkCallback = (checking: boolean) => {
      const pane = layout.activePane;
      if (pane && !checking) run(pane);
      return pane !== null;
    };
    app.commands.add({ id: `app:${name}`, name, checkCallback });
  }

  layout.onPaneOpened = (pane) =>
    addIconButton(pane.actionsEl, 'ellipsis-vertical', 'Pane options', (event) => {
      const menu = new Menu();
      for (const [name, icon, run] of actions) {
        menu.addItem((item) =>
          item
            .setTitle(name)
            .setIcon(icon)
            .onClick(() => run(pane)),
        );
      }
      menu.showAtMouseEvent(event);
    });
}

async function print(pane: NotePane): Promise<void> {
  const drawn = await drawForPrint(pane.app, pane);
  window.print();
  drawn.unload();
}

async function rename({ app, file }: NotePane): Promise<void> {
  const name = activeWindow.prompt('New name', file.basename);
  if (!name || name === file.basename) return;
  const path = normalizePath(`${file.parent?.path}/${name}.md`);
  await app.fileManager.renameFile(file, path).catch((error: Error) => new Notice(error.message));
}
