import type * as Api from 'obsidian';
import type { App } from './model/app';
import { NotePane } from './views/note-pane';
import { FuzzySuggestModal } from './widgets/suggest-modal';

/** What running a command would do now, or null if the palette would not list it. */
export function actionOf(app: App, command: Api.Command): (() => unknown) | null {
  const { callback, checkCallback, editorCallback, editorCheckCallback } = command;
  if (editorCallback ?? editorCheckCallback) {
    const pane = app.workspace.getActiveViewOfType(NotePane);
    if (!pane || pane.mode === 'reading') return null;
    const context = [pane.editor.api, pane as unknown as Api.MarkdownView] as const;
    if (!editorCheckCallback) return () => editorCallback?.(...context);
    return editorCheckCallback(true, ...context) ? () => editorCheckCallback(false, ...context) : null;
  }
  if (checkCallback) return checkCallback(true) ? () => checkCallback(false) : null;
  return callback ?? null;
}

export const availableCommands = (app: App) => [...app.commands].filter((command) => actionOf(app, command));

export class CommandPalette extends FuzzySuggestModal<Api.Command> {
  constructor(app: App) {
    super(app);
    this.setPlaceholder('Select a command...');
  }

  getItems(): Api.Command[] {
    return availableCommands(this.app);
  }

  getItemText(command: Api.Command): string {
    return command.name;
  }

  onChooseItem(command: Api.Command): void {
    actionOf(this.app, command)?.();
  }
}
