import { type App, MarkdownRenderChild, MarkdownView, type Plugin, type TAbstractFile } from 'obsidian';
import { type Block, findBlocks } from '../note/block';
import { isSameSource } from '../campaign/notes/block-location';
import type { TrackerRegistry } from '../campaign/tracker-registry';
import type { TrackerController } from '../campaign/tracker-controller';
import { reportShrinking } from './reading-view';
import type { Shell } from '../ui/shell';
import { mountTracker } from '../ui/tracker';
import type { TrackerHost } from '../ui/tracker/tracker-host';

/** Inside a callout, any of these that reaches the editor moves the cursor in and destroys the tracker. */
const POINTER_EVENTS = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick'] as const;

/** Editor lines count from 0, and a block's from 1. */
export const closingLine = ({ line, source }: Block): number => line - 1 + (source ? source.split('\n').length : 0);

/** The block that holds an editor line, fences included. */
export const blockAt = (blocks: readonly Block[], line: number): Block | undefined =>
  blocks.find((block) => line >= block.line - 2 && line <= closingLine(block));

function isInWindow(el: HTMLElement): boolean {
  const { top, bottom } = el.getBoundingClientRect();
  return bottom > 0 && top < el.win.innerHeight;
}

/** The `voyage` blocks on show, and which of them a command is meant for. */
export class BlockProcessor {
  private readonly drawn = new Map<MarkdownRenderChild, TrackerController>();
  private lastUsed?: { readonly tracker: TrackerController; readonly el: HTMLElement };
  private active?: TrackerController;
  /** The app goes on giving a renamed note's old path to its blocks. */
  private readonly renamed = new Map<string, TAbstractFile>();

  constructor(
    private readonly app: App,
    private readonly registry: TrackerRegistry,
  ) {}

  register(plugin: Plugin, shell: Shell, host: TrackerHost): void {
    plugin.registerEvent(this.app.vault.on('rename', (file, from) => this.renamed.set(from, file)));
    // A block belongs to its note's view, which outlives the plugin.
    plugin.register(() => this.drawn.forEach((_, child) => child.unload()));
    plugin.registerMarkdownCodeBlockProcessor('voyage', async (source, el, context) => {
      const { sourcePath } = context;
      const file = this.app.vault.getFileByPath(sourcePath) ?? this.renamed.get(sourcePath);
      const tracker = this.registry.open(file?.path ?? sourcePath, source.replaceAll('\r\n', '\n').replace(/\n$/, ''));
      const child = new MarkdownRenderChild(el);
      let unmount: (() => void) | undefined;
      this.drawn.set(child, tracker);
      child.register(() => {
        this.drawn.delete(child);
        unmount?.();
        this.registry.close(tracker);
      });
      for (const type of POINTER_EVENTS)
        child.registerDomEvent(el, type, (event) => {
          this.lastUsed = { tracker, el };
          event.stopPropagation();
        });
      child.registerDomEvent(el, 'focusin', () => (this.lastUsed = { tracker, el }));
      context.addChild(child);

      // PDF export waits for this, and by now `el` is in its page.
      await tracker.settled();
      if (!this.drawn.has(child)) return;
      unmount = mountTracker(el, tracker, el.closest('.print') ? { ...shell, printing: true } : shell, host);
      child.register(reportShrinking(this.app, el));
    });
  }

  /** Of the active note's blocks, drawn or not: the one with the cursor, else the one last used, else the last. */
  activeTracker(): TrackerController | undefined {
    const view = this.app.workspace.getActiveViewOfType(MarkdownView);
    if (!view?.file) return undefined;
    const { path } = view.file;
    const blocks = findBlocks(view.getViewData());
    const used = this.lastUsed?.tracker;
    const shows = (tracker: TrackerController, { source }: Block): boolean =>
      tracker.path === path && isSameSource(tracker.source, source);
    const cursor = view.getMode() === 'source' && blocks.length > 1 ? view.editor.getCursor().line : -1;
    const block = blockAt(blocks, cursor) ?? blocks.find((one) => used && shows(used, one)) ?? blocks.at(-1);
    const previous = this.active;
    this.active =
      block && this.registry.open(path, ([...this.drawn.values()].find((one) => shows(one, block)) ?? block).source);
    if (previous) this.registry.close(previous);
    // A note with no block of its own may embed one.
    return this.active ?? (view.containerEl.contains(this.lastUsed?.el ?? null) ? used : undefined);
  }

  isOnScreen(tracker: TrackerController): boolean {
    return [...this.drawn].some(([{ containerEl }, one]) => one === tracker && isInWindow(containerEl));
  }
}
