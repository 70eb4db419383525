// Starts the voyage that comes after a finished one.
import { normalizePath } from 'obsidian';
import { lengthKeysOf, type VoyageListing } from '../campaign/list-voyages';
import { linkSafe, linkToBlock } from '../campaign/notes/block-location';
import type { TrackerController } from '../campaign/tracker-controller';
import { printBlock } from '../note/block';
import { messageOf } from '../note/diagnostic';
import { isOver } from '../voyage/model/entry';
import type { HostMenuItem } from '../ui/tracker/tracker-host';
import type { Services } from './services';

export const printNextBlock = ({ name, length }: Pick<VoyageListing, 'name' | 'length'>, link: string): string =>
  printBlock({ name: `After ${name}`, after: link, ...length });

/** It gets a note of its own beside this one: a second block here would make links to this note ambiguous. */
async function openNextVoyage(services: Services, tracker: TrackerController): Promise<void> {
  const { app, vault, shell } = services;
  const { view, setupBlock } = tracker;
  if (view.kind !== 'ready' || !setupBlock) return;
  const title = `After ${linkSafe(view.name.replace(/[\\/:*?"<>]/g, ' '))}`;
  const folder = tracker.path.slice(0, tracker.path.lastIndexOf('/') + 1);
  const path = normalizePath(`${folder}${title}.md`);
  const source = printNextBlock(
    { name: view.name, length: lengthKeysOf(view.voyage) },
    linkToBlock(vault, setupBlock, path),
  );
  if (!app.vault.getFileByPath(path)) await app.vault.create(path, `\`\`\`voyage\n${source}\n\`\`\`\n`);
  shell.openLink(path, '');
}

export const nextVoyageItem = (services: Services, tracker: TrackerController): HostMenuItem => ({
  title: 'Start the next voyage',
  whenFinished: 'Next voyage',
  icon: 'signpost',
  section: 'review',
  disabled: tracker.view.kind !== 'ready' || !isOver(tracker.view.voyage.state.status),
  run: () =>
    void openNextVoyage(services, tracker).catch((error: unknown) =>
      services.shell.notify(`The next voyage could not be started. ${messageOf(error)}`),
    ),
});
