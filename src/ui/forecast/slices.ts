/** Short enough that a click, its save and its paint fit in the rest of a frame. */
const SLICE_MS = 3;

/**
 * Does long work a little at a time, between the window's other tasks. `slice` works while `hasTime`, and returns
 * whether any is left. Returns a function that stops it.
 */
export function runInSlices(win: typeof window, slice: (hasTime: () => boolean) => boolean): () => void {
  // Timers would do, but they wait 4 ms between slices, and a second in a hidden window.
  const { port1, port2 } = new win.MessageChannel();
  const stop = (): void => {
    port1.onmessage = null;
    port1.close();
  };
  port1.onmessage = () => {
    const end = win.performance.now() + SLICE_MS;
    if (slice(() => win.performance.now() < end)) port2.postMessage(0);
    else stop();
  };
  port2.postMessage(0);
  return stop;
}
