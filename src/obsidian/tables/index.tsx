import { Modal, type Plugin } from 'obsidian';
import { type JSX, render } from 'preact';
import { DiagnosticError } from '../../note/diagnostic';
import { readTableAt } from '../../note/linked/try-table';
import type { NoteReader } from '../../note/note-reader';
import { TableMistakes, TableTrial } from '../../ui/prep/table-trial';
import { ShellContext } from '../../ui/shell';
import type { Services } from '../services';
import { SpanSuggest } from './span-suggest';
import { openPlainVoyage, trackerForTables } from './table-voyage';

/** `text` is the note as it is typed, saved or not. `line` counts from 1. */
async function tryTableAt(services: Services, path: string, text: string, line: number): Promise<JSX.Element> {
  const { vault } = services;
  const notes: NoteReader = {
    read: async (other) => (other === path ? text : vault.read(other)),
    resolve: (link, from) => vault.resolve(link, from),
  };
  const tracker = trackerForTables(services, path);
  await tracker?.settled();
  const known = tracker?.lastVoyage;
  if (!known && tracker?.view.kind === 'errors') return <TableMistakes mistakes={tracker.view.errors} />;
  const voyage = known ?? (await openPlainVoyage(services));
  try {
    return (
      <TableTrial voyage={voyage} isPlain={!known} table={await readTableAt(voyage, notes, path, line)} from={path} />
    );
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    return <TableMistakes mistakes={error.diagnostics} />;
  }
}

/** Adds the help for writing tables: completion in code spans, and a command to try one. */
export function registerTableHelp(plugin: Plugin, services: Services): void {
  plugin.registerEditorSuggest(new SpanSuggest(services));
  plugin.addCommand({
    id: 'try-table',
    name: 'Try this table',
    icon: 'dices',
    editorCallback: async (editor, { file }) => {
      const content = await tryTableAt(services, file?.path ?? '', editor.getValue(), editor.getCursor().line + 1);
      const modal = new Modal(services.app).setTitle('Try a table');
      modal.onClose = () => render(null, modal.contentEl);
      modal.open();
      render(<ShellContext.Provider value={services.shell}>{content}</ShellContext.Provider>, modal.contentEl);
    },
  });
}
