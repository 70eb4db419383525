import type { Plugin } from 'obsidian';
import { readableOf, type ReadyView } from '../../campaign/view';
import type { TrackerController } from '../../campaign/tracker-controller';
import type { Edition } from '../../review/ships-log/ships-log';
import { playersView } from '../../ui/tracker/device-keys';
import type { HostMenuItem } from '../../ui/tracker/tracker-host';
import { lastPlayedIndex } from '../../voyage/model/voyage';
import type { Services } from '../services';
import { addTrackerCommand } from '../tracker-command';
import { pickVoyage } from './voyage-picker';
import { ExportModal } from './export-modal';

interface ExportCommand {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly whenFinished?: string;
  readonly edition: (ready: ReadyView, path: string) => Edition;
}

const EXPORT_COMMANDS: readonly ExportCommand[] = [
  {
    id: 'write-ships-log',
    name: "Write the ship's log",
    icon: 'scroll-text',
    whenFinished: 'Write the log',
    edition: () => ({}),
  },
  {
    id: 'write-recap',
    name: 'Write a recap of the session',
    icon: 'notebook-pen',
    // A new session's note holds no days yet, and it is the last session that wants recalling.
    edition: ({ parts, voyage }, path) => {
      const played = parts.filter(({ first, last }) => lastPlayedIndex(voyage.entries.slice(first - 1, last)) >= 0);
      return { recap: played.find((part) => part.path === path) ?? played.at(-1) };
    },
  },
];

const hasSailed = (view?: ReadyView): boolean => Boolean(view?.voyage.state.steps);

/** Adds the commands for rereading voyages, and gives the tracker its menu items for them. */
export function registerReview(
  plugin: Plugin,
  services: Services,
): { menu(tracker: TrackerController): HostMenuItem[] } {
  const { app, shell } = services;

  function open(tracker: TrackerController, { edition }: ExportCommand): void {
    const { path } = tracker;
    const view = readableOf(tracker.view);
    if (!view) shell.notify('This voyage cannot be read. Its tracker says why.');
    else if (!hasSailed(view)) shell.notify('There is nothing to write yet: this voyage has not set out.');
    else {
      const offered = { ...edition(view, path), forPlayers: tracker.get(playersView) };
      new ExportModal(services, { ready: view, edition: offered, from: path }).open();
    }
  }

  for (const writeOut of EXPORT_COMMANDS)
    addTrackerCommand(plugin, services, writeOut, (tracker) => open(tracker, writeOut));

  plugin.addCommand({
    id: 'list-all',
    name: 'List all voyages',
    icon: 'list',
    callback: async () =>
      pickVoyage(app, await services.voyages(), 'Open a voyage', ({ path }) => shell.openLink(path, '')),
  });

  return {
    menu: (tracker) =>
      EXPORT_COMMANDS.map((writeOut) => ({
        title: writeOut.name,
        icon: writeOut.icon,
        whenFinished: writeOut.whenFinished,
        section: 'review',
        disabled: !hasSailed(readableOf(tracker.view)),
        run: () => open(tracker, writeOut),
      })),
  };
}
