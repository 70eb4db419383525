import { type Component, type App, MarkdownView, type TAbstractFile, TFile, TFolder } from 'obsidian';
import { TrackerRegistry } from '../campaign/tracker-registry';
import type { Vault } from '../campaign/vault';
import { EditorSafeWriter, withoutBom } from './editor-safe-writer';
import { findCreature, onBestiaryUpdated } from './bestiary';
import { deviceStoreOf } from './device-store';
import { LogIndex } from './log-index';

const notesUnder = (entry: TAbstractFile | null): string[] =>
  entry instanceof TFolder ? entry.children.flatMap(notesUnder) : entry?.path.endsWith('.md') ? [entry.path] : [];

function vaultOf(app: App, writes: EditorSafeWriter, index: LogIndex): Vault {
  const noteAt = (path: string): TFile | undefined => {
    const file = app.vault.getFileByPath(path);
    return file && file.extension !== 'canvas' ? file : undefined;
  };
  return {
    async read(path) {
      const file = noteAt(path);
      return file && withoutBom(await app.vault.cachedRead(file));
    },
    async update(path, change, again) {
      const file = noteAt(path);
      if (!file) throw new Error(`The note "${path}" no longer exists.`);
      await writes.update(file, change, again);
    },
    resolve: (link, from) => app.metadataCache.getFirstLinkpathDest(link, from)?.path,
    notesIn: (folder) => notesUnder(app.vault.getFolderByPath(folder || '/')),
    findCreature,
    linkTo(path, from) {
      const file = app.vault.getFileByPath(path);
      return file ? app.metadataCache.fileToLinktext(file, from) : path;
    },
    notesWithLog: (id, setupPath) => index.notesWithLog(id, setupPath),
    notesWithCode: () => index.notesWithCode(),
  };
}

/** The registry over Obsidian's vault, following its events for as long as `owner` is loaded. It reads nothing yet. */
export function connectRegistry(app: App, owner: Component): { registry: TrackerRegistry; writes: EditorSafeWriter } {
  const writes = new EditorSafeWriter(app);
  const index = new LogIndex(app);
  const registry = new TrackerRegistry(vaultOf(app, writes, index), deviceStoreOf(app, owner));

  const events = [
    app.vault.on('modify', (file) => {
      if (file instanceof TFile) writes.onModified(file).catch(() => undefined);
      index.changed(file);
      registry.onNoteChanged(file.path);
    }),
    app.vault.on('create', (file) => {
      // At start-up the app announces every file that it has.
      if (app.workspace.layoutReady) index.changed(file);
      registry.onLinksChanged(file.path);
    }),
    app.vault.on('rename', ({ path }, from) => registry.onNoteMoved(from, path)),
    app.vault.on('delete', (file) => {
      if (file instanceof TFile) index.deleted(file);
      registry.onNoteMoved(file.path);
    }),
    app.metadataCache.on('changed', (file) => {
      if (index.indexed(file)) registry.onLinksChanged(file.path);
    }),
    app.workspace.on('editor-change', (_editor, view) => {
      if (view instanceof MarkdownView) writes.onTyped(view);
    }),
    onBestiaryUpdated(app.workspace, () => registry.invalidateAll()),
  ];
  for (const event of events) owner.registerEvent(event);
  owner.register(() => writes.stop());
  return { registry, writes };
}
