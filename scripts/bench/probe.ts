import type {} from '../../tests/host/host';

/** Moments on the page's clock. */
export interface Span {
  readonly input: number;
  /** The last change to the page before the frame that shows the result. */
  readonly changed: number;
  /** A moment in the task that styles, lays out and paints that frame. */
  readonly frame: number;
}

/** The first element that matches, among those with this text if it is given. */
export interface Target {
  readonly css: string;
  readonly text?: string;
}

declare global {
  var probe: ReturnType<typeof makeProbe>;
}

/** The stopwatch. It is sent to the page as text, so it can use nothing outside itself. */
export function makeProbe() {
  const PATIENCE_MS = 20_000;
  const FRAMES_OF_NO_CHANGE = 8;

  const nextTask = () =>
    new Promise<number>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve(performance.now());
      };
      port2.postMessage(0);
    });

  /** It goes ahead of whatever else is queued, such as the forecast's next slice. */
  const endOfTask = (): Promise<number> => scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });

  const afterFrame = () => new Promise<number>((resolve) => requestAnimationFrame(() => resolve(endOfTask())));

  function find({ css, text = '' }: Target): HTMLElement {
    const found = [...document.querySelectorAll<HTMLElement>(css)].find((el) => el.textContent.includes(text));
    if (!found || found.ariaDisabled) throw new Error(`There is no ${css} "${text}" to use.`);
    return found;
  }

  const showing = (css: string) =>
    JSON.stringify(
      [...document.querySelectorAll(css)].map((el) => [el.textContent, el.ariaLabel, 'value' in el && el.value]),
    );

  /**
   * Watches from `input` until a frame is drawn in which `css` no longer shows `before`. New dice or another filter may leave the
   * very same words on show; with `mayRepeat` that gives no timing, and otherwise it is an error.
   */
  function untilPainted(input: number, css: string, before: string, mayRepeat = false): Promise<Span | undefined> {
    let changed = performance.now();
    let frames = 0;
    const changes = new MutationObserver(() => (changed = performance.now()));
    changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    return new Promise<Span | undefined>((resolve, reject) => {
      const onFrame = () => {
        const span = { input, changed, frame: performance.now() };
        if (showing(css) !== before) endOfTask().then(() => resolve(span), reject);
        else if (mayRepeat && ++frames > FRAMES_OF_NO_CHANGE) resolve(undefined);
        else if (span.frame - input > PATIENCE_MS) reject(new Error(`${css} still shows ${before.slice(0, 300)}`));
        else requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    }).finally(() => changes.disconnect());
  }

  let armed: Promise<Span | undefined> | undefined;

  /** Draws a block as the app does, but in no editor, whose own work is not the plugin's. */
  function draw(path: string, source: string) {
    const pane = host.layout.rootEl.createDiv('workspace-leaf-content');
    const el = pane
      .createDiv('view-content')
      .createDiv('markdown-preview-view markdown-rendered')
      .createDiv('markdown-sizer');
    host.layout.rootEl.firstElementChild?.append(pane);
    const children: { unload(): void }[] = [];
    const drawn = host.app.blockHandlers.get('voyage')?.(source, el, {
      docId: path,
      sourcePath: path,
      frontmatter: undefined,
      addChild(child) {
        children.push(child);
        child.load();
      },
      getSectionInfo: () => null,
    });
    const erase = () => {
      for (const child of children) child.unload();
      pane.remove();
    };
    return { drawn, erase };
  }

  let eraseShown: (() => void) | undefined;

  return {
    afterFrame,
    nextTask,
    find,
    draw,

    /** Brings a control into view, and says where it is. */
    async aim(target: Target) {
      const el = find(target);
      el.scrollIntoView({ block: 'nearest' });
      await afterFrame();
      const { x, y, width, height } = el.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    /** Starts the clock at the next such event's own time stamp. */
    arm(type: 'pointerup' | 'keydown', css: string, mayRepeat?: boolean) {
      const before = showing(css);
      armed = new Promise((resolve) => {
        const onEvent = ({ timeStamp }: Event) => resolve(untilPainted(timeStamp, css, before, mayRepeat));
        addEventListener(type, onEvent, { capture: true, once: true });
      });
    },

    result: () => armed,

    /** Picks an option, as the system's own pop-up would. */
    async pick(target: Target, option: number, css: string, mayRepeat: boolean) {
      const select = find(target);
      if (!(select instanceof HTMLSelectElement)) throw new Error(`${target.css} is not a drop-down.`);
      select.scrollIntoView({ block: 'nearest' });
      await afterFrame();
      const wanted = option % select.length;
      select.selectedIndex = wanted === select.selectedIndex ? (wanted + 1) % select.length : wanted;
      const before = showing(css);
      const painted = untilPainted(performance.now(), css, before, mayRepeat);
      select.dispatchEvent(new Event('change', { bubbles: true }));
      return painted;
    },

    erase: () => eraseShown?.(),

    /** Times a block's first render, in place of the one drawn before. */
    async show(path: string, source: string) {
      eraseShown?.();
      await afterFrame();
      const before = showing('.voyage-vitals');
      const painted = untilPainted(performance.now(), '.voyage-vitals', before);
      eraseShown = draw(path, source).erase;
      return painted;
    },

    /** The time from `act` until a note is on the disk. */
    untilStored(act: () => unknown) {
      const { disk } = host.app.vault;
      return new Promise<{ ms: number; path: string; length: number }>((resolve, reject) => {
        const patience = setTimeout(() => reject(new Error('No note was written.')), PATIENCE_MS);
        disk.onStore = (path, contents) => {
          if (!path.endsWith('.md')) return;
          resolve({ ms: performance.now() - start, path, length: contents?.length ?? 0 });
          clearTimeout(patience);
          disk.onStore = undefined;
        };
        const start = performance.now();
        act();
      });
    },
  };
}
