import { Plugin } from 'obsidian';
import { Blocks } from './src/obsidian/blocks';
import { registerCommands } from './src/obsidian/commands';
import { keepDaysOutOfUndo } from './src/obsidian/editor-history';
import { openHarbour } from './src/obsidian/open-harbour';
import { registerPrep } from './src/obsidian/prep';
import { registerReview } from './src/obsidian/review';
import type { Services } from './src/obsidian/services';
import { shellOf } from './src/obsidian/shell';
import { listVoyages } from './src/play/listing';
import { forecastPanel } from './src/ui/forecast';

export default class VoyagePlugin extends Plugin {
  override onload(): void {
    const { app } = this;
    const { harbour, writes } = openHarbour(app, this);
    const blocks = new Blocks(app, harbour);
    const services: Services = {
      app,
      vault: harbour.library.vault,
      shell: shellOf(app),
      activeTracker: () => blocks.activeTracker(),
      page: (path) => harbour.library.page(path),
      voyages: () => listVoyages(harbour.library),
    };

    const review = registerReview(this, services);
    const prep = registerPrep(this, services);
    registerCommands(this, services);
    blocks.register(this, services.shell, {
      Empty: prep.Empty,
      panels: [forecastPanel, ...prep.panels],
      menu: (tracker, ready) => review.menu(tracker, ready),
    });
    this.registerEditorExtension(keepDaysOutOfUndo(writes));
  }
}
