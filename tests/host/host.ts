import { actionOf, availableCommands } from './commands';
import { flushEdits } from './stored-edits';
import type { App } from './model/app';
import type { Component } from './model/component';
import { sleep } from './model/disk';
import type { TFile } from './model/files';
import { getFrontMatterInfo } from './model/frontmatter';
import type { Plugin } from './model/plugin';
import type { Layout } from './views/layout';
import type { NotePane } from './views/note-pane';
import { drawForPrint } from './views/print';
import { Modal } from './widgets/modal';
import { noticesShown } from './widgets/notice';

declare global {
  /** Set once the app has started. */
  var host: Host;
}

/** The running app, as tests reach it from `page.evaluate`. */
export class Host {
  readonly notices = noticesShown;
  #printed?: Component;

  constructor(
    readonly app: App,
    readonly layout: Layout,
    readonly plugin: Plugin,
  ) {}

  get pane(): NotePane {
    if (!this.layout.activePane) throw new Error('No note is open.');
    return this.layout.activePane;
  }

  /** The active pane's file, unless a path is given. */
  file(path?: string): TFile {
    const file = path === undefined ? this.pane.file : this.app.vault.getFileByPath(path);
    if (!file) throw new Error(`The vault has no "${path}".`);
    return file;
  }

  /** Selects some text, or puts the cursor after it. The body is searched before the frontmatter. */
  select(text: string | undefined, whole: boolean): void {
    const { editor, mode } = this.pane;
    if (mode === 'reading') throw new Error('Reading view has no cursor.');
    const note = editor.getValue();
    const inBody = text === undefined ? note.length : note.indexOf(text, getFrontMatterInfo(note).contentStart);
    const from = inBody >= 0 ? inBody : note.indexOf(text ?? '');
    if (from < 0) throw new Error(`The note does not contain "${text}".`);
    const to = from + (text?.length ?? 0);
    editor.setSelection(editor.offsetToPos(whole ? from : to), editor.offsetToPos(to));
    editor.focus();
  }

  commandNames(): string[] {
    return availableCommands(this.app).map(({ name }) => name);
  }

  /** Finds a command by its id or name, with or without the plugin's prefix. */
  runCommand(wanted: string): void {
    const command = [...this.app.commands].find(({ id, name }) =>
      [id, name].some((each) => each === wanted || each.replace(/^[^:]*: ?/, '') === wanted),
    );
    const action = command && actionOf(this.app, command);
    if (!action) throw new Error(`"${wanted}" is not among the commands on offer: ${this.commandNames().join('; ')}.`);
    action();
  }

  openSettings(): void {
    const modal = new Modal(this.app).setTitle(this.plugin.manifest.name);
    modal.modalEl.addClass('mod-settings');
    for (const tab of this.app.settingTabs) {
      tab.update();
      modal.contentEl.append(tab.containerEl);
    }
    modal.open();
  }

  setTheme(theme: 'light' | 'dark'): void {
    document.body.removeClass('theme-light', 'theme-dark');
    document.body.addClass(`theme-${theme}`);
    this.app.workspace.trigger('css-change');
  }

  async print(): Promise<void> {
    this.endPrint();
    this.#printed = await drawForPrint(this.app, this.pane);
  }

  endPrint(): void {
    this.#printed?.unload();
  }

  /** Resolves when typing is saved, the disk is idle, and editors and the cache have caught up. */
  async settle(): Promise<void> {
    const { vault, metadataCache, workspace } = this.app;
    do {
      await sleep(10);
      await vault.disk.inTurn(() => null);
    } while (!metadataCache.settled || workspace.views.some(({ note }) => !note.settled));
  }

  /** Saves what is open, as the app does before it quits. */
  async quit(): Promise<void> {
    await Promise.all(this.layout.panes.map((pane) => pane.save()));
    await this.settle();
    await flushEdits();
  }
}
