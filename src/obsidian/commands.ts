import { type Editor, getFrontMatterInfo, type Plugin } from 'obsidian';
import { findBlocks, printBlock } from '../note/block';
import { isOver } from '../voyage/model/entry';
import { TRACKER_COMMANDS } from '../ui/tracker';
import { blockAt, closingLine } from './block-processor';
import { printNextBlock } from './next-voyage';
import { pickVoyage } from './review/voyage-picker';
import type { Services } from './services';
import { addTrackerCommand } from './tracker-command';

/** The cursor's line, or the last line of the properties or the voyage block that it is in. */
function freeLine(editor: Editor): number {
  const note = editor.getValue();
  const properties = note.slice(0, getFrontMatterInfo(note).contentStart).trimEnd();
  const cursor = Math.max(editor.getCursor('to').line, properties.split('\n').length - 1);
  const block = blockAt(findBlocks(note), cursor);
  return Math.min(editor.lastLine(), block ? closingLine(block) : cursor);
}

/** Puts a `voyage` block on lines of its own below the cursor's line, and the cursor after it. Nothing is replaced. */
export function insertBlock(editor: Editor, source: string): void {
  const line = freeLine(editor);
  const text = editor.getLine(line);
  const gap = text.trim() ? '\n\n' : line ? '' : '\n';
  const block = `${gap}\`\`\`voyage\n${source && `${source}\n`}\`\`\`\n`;
  editor.replaceRange(block, { line, ch: text.length });
  editor.setCursor({ line: line + block.split('\n').length - 1, ch: 0 });
  // The cursor lies below a tracker that may be taller than the pane, so the line above it is brought into view.
  const above = { line: gap ? line : line - 1, ch: 0 };
  editor.scrollIntoView({ from: above, to: above });
}

const LINKING = [
  {
    id: 'continue',
    name: 'Continue a voyage in this note',
    icon: 'book-open',
    key: 'continues',
    prompt: 'Continue which voyage?',
  },
  {
    id: 'start-next',
    name: 'Start a voyage after another',
    icon: 'signpost',
    key: 'after',
    prompt: 'Set out after which voyage?',
  },
] as const;

export function registerCommands(plugin: Plugin, services: Services): void {
  for (const command of TRACKER_COMMANDS)
    addTrackerCommand(
      plugin,
      services,
      command,
      (tracker) => command.run(tracker),
      (tracker) => command.available(tracker),
    );

  for (const { id, name, icon, key, prompt } of LINKING) {
    plugin.addCommand({
      id,
      name,
      icon,
      editorCallback: async (editor, { file }) => {
        const path = file?.path ?? '';
        const offered = (await services.voyages()).filter(
          ({ status, error }) => !error && isOver(status) === (key === 'after'),
        );
        pickVoyage(services.app, offered, prompt, (voyage) => {
          const link = voyage.linkFrom(path);
          insertBlock(editor, key === 'after' ? printNextBlock(voyage, link) : printBlock({ continues: link }));
        });
      },
    });
  }
}
