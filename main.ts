import { Plugin } from 'obsidian';
import { registerActionPicker } from './src/obsidian/action-picker';
import { BlockProcessor } from './src/obsidian/block-processor';
import { registerCommands } from './src/obsidian/commands';
import { keepDaysOutOfUndo } from './src/obsidian/editor-history';
import { reportKeystrokes } from './src/obsidian/editor-keystrokes';
import { connectRegistry } from './src/obsidian/connect-registry';
import { nextVoyageItem } from './src/obsidian/next-voyage';
import { registerPlayersWindow } from './src/obsidian/players-window';
import { registerPrep } from './src/obsidian/prep';
import { registerReview } from './src/obsidian/review';
import type { Services } from './src/obsidian/services';
import { shellOf } from './src/obsidian/shell';
import { registerTableHelp } from './src/obsidian/tables';
import { listVoyages } from './src/campaign/list-voyages';

export default class VoyagePlugin extends Plugin {
  override onload(): void {
    const { app } = this;
    const { registry, writes } = connectRegistry(app, this);
    const blocks = new BlockProcessor(app, registry);
    const services: Services = {
      app,
      vault: registry.cache.vault,
      shell: shellOf(app),
      activeTracker: () => blocks.activeTracker(),
      trackerUsing: (path) => registry.lastUsing(path),
      isOnScreen: (tracker) => blocks.isOnScreen(tracker),
      actionsDone: () => registry.actions.run(() => Promise.resolve()),
      page: (path) => registry.cache.read(path),
      voyages: () => listVoyages(registry),
    };

    const review = registerReview(this, services);
    const formHost = registerPrep(this, services);
    const playersWindowItem = registerPlayersWindow(this, services, registry);
    registerCommands(this, services);
    registerActionPicker(this, services);
    registerTableHelp(this, services);
    blocks.register(this, services.shell, {
      formHost,
      menu: (tracker) => [playersWindowItem(tracker), ...review.menu(tracker), nextVoyageItem(services, tracker)],
    });
    this.registerEditorExtension([keepDaysOutOfUndo(writes), reportKeystrokes(writes)]);
  }
}
