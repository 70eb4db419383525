import type {} from '../../tests/host/host';

declare global {
  var stopwatch: ReturnType<typeof createStopwatch>;
}

/** Takes times inside the page. It is sent there as text, so it can use nothing outside itself. */
export function createStopwatch() {
  const TIMEOUT_MS = 30_000;
  const QUIET_MS = 100;
  const ALL_CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

  /** The moment when the next frame has been styled, laid out and painted. */
  async function nextPaint(): Promise<number> {
    await new Promise(requestAnimationFrame);
    return scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
  }

  /** Rejects if `wait` has not called back in time. */
  const withTimeout = (what: string, wait: (done: (time: number | Promise<number>) => void) => void) =>
    new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`Timed out waiting for ${what}.`)), TIMEOUT_MS);
      wait(resolve);
    });

  let inputTime: Promise<number> | undefined;

  return {
    /** Times the next such event, from its own time stamp to the paint of the tracker's last change. */
    watchInput(type: 'pointerup' | 'keydown'): void {
      const root = document.querySelector('.voyage-root');
      if (!root) throw new Error('There is no tracker.');
      inputTime = withTimeout('the tracker to change', (done) => {
        const onInput = ({ timeStamp }: Event): void => {
          let timer: ReturnType<typeof setTimeout>;
          const onChange = (): void => {
            const painted = nextPaint();
            clearTimeout(timer);
            timer = setTimeout(() => {
              observer.disconnect();
              done(painted.then((end) => end - timeStamp));
            }, QUIET_MS);
          };
          const observer = new MutationObserver(onChange);
          observer.observe(root, ALL_CHANGES);
          // Menus are added to the body, and typing changes a field without changing the document.
          observer.observe(document.body, { childList: true });
          if (type === 'keydown') root.addEventListener('input', onChange, { once: true });
        };
        addEventListener(type, onInput, { capture: true, once: true });
      });
    },

    inputTime: () => inputTime,

    /** From `act` until something that matches `selector` is painted. */
    timeUntilShown: (selector: string, act: () => unknown) =>
      withTimeout(selector, (done) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          done(nextPaint().then((end) => end - start));
        });
        observer.observe(document.body, ALL_CHANGES);
        const start = performance.now();
        act();
      }),

    /** From `act` until a note is on the disk. */
    timeUntilSaved: (act: () => unknown) =>
      withTimeout('a note to be saved', (done) => {
        host.app.vault.disk.onStore = (path) => path.endsWith('.md') && done(performance.now() - start);
        const start = performance.now();
        act();
      }),
  };
}
