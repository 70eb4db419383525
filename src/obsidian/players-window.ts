import { ItemView, Platform, type Plugin, type WorkspaceLeaf } from 'obsidian';
import type { TrackerRegistry } from '../campaign/tracker-registry';
import { mountPlayersWindow } from '../ui/players';
import type { MenuItem, Shell } from '../ui/shell';
import type { TrackerController } from '../campaign/tracker-controller';
import type { Services } from './services';

const VIEW_TYPE = 'voyage-players';
const COMMAND = { id: 'open-players-window', name: "Open the players' window", icon: 'monitor' };

class PlayersWindowView extends ItemView {
  private unmount?: () => void;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly registry: TrackerRegistry,
    private readonly shell: Shell,
  ) {
    super(leaf);
    // Otherwise a link that the GM follows could open a note in its place, in front of the players.
    this.navigation = false;
  }

  getViewType(): string {
    return VIEW_TYPE;
  }

  getDisplayText(): string {
    return "Players' window";
  }

  override getIcon(): string {
    return COMMAND.icon;
  }

  protected override onOpen(): Promise<void> {
    this.unmount = mountPlayersWindow(this.contentEl, this.registry, this.shell);
    return Promise.resolve();
  }

  protected override onClose(): Promise<void> {
    this.unmount?.();
    return Promise.resolve();
  }
}

/** Adds the players' window and its command. Returns its item for a tracker's menu. */
export function registerPlayersWindow(
  plugin: Plugin,
  services: Services,
  registry: TrackerRegistry,
): (tracker: TrackerController) => MenuItem {
  const { workspace } = services.app;

  async function open(tracker?: TrackerController): Promise<void> {
    tracker?.markPlayed();
    const [existing] = workspace.getLeavesOfType(VIEW_TYPE);
    const leaf = existing ?? workspace.getLeaf(Platform.isDesktopApp ? 'window' : 'tab');
    if (!existing) await leaf.setViewState({ type: VIEW_TYPE });
    await workspace.revealLeaf(leaf);
  }

  plugin.registerView(VIEW_TYPE, (leaf) => new PlayersWindowView(leaf, registry, services.shell));
  plugin.addCommand({ ...COMMAND, callback: () => open(services.activeTracker()) });
  return (tracker) => ({ title: COMMAND.name, icon: COMMAND.icon, section: 'view', run: () => void open(tracker) });
}
