/** Long enough for a save, and for the Properties panel to catch up with it. */
const HOLD_MS = 3000;
const ROOM = 'voyage-room';

/** An element and what holds it, up to the thing that scrolls. */
function scrolledParts(el: HTMLElement): HTMLElement[] {
  const holder = el.parentElement;
  const overflow = holder && el.ownerDocument.defaultView?.getComputedStyle(holder).overflowY;
  return !holder || overflow === 'auto' || overflow === 'scroll' ? [el] : [el, ...scrolledParts(holder)];
}

/**
 * Keeps a pressed button where it is while things grow or shrink above it, as the note's properties do on the
 * first day and the result does when a day is picked from the log. It lets go as soon as anything else scrolls.
 */
export function holdStill(root: HTMLElement): () => void {
  let release: (() => void) | undefined;
  let page: HTMLElement | undefined;

  const hold = ({ timeStamp, detail }: MouseEvent): void => {
    release?.();
    // A click made with the keyboard has no count, and the pointer may rest on another button.
    const button = root.querySelector(detail ? 'button:hover' : 'button:focus');
    const win = root.ownerDocument.defaultView;
    const parts = button ? scrolledParts(root) : [];
    const scroller = parts.at(-1)?.parentElement;
    if (!button || !win || !scroller) return;
    page = parts.at(-1);
    const { top } = button.getBoundingClientRect();
    const shift = (): number => (button.isConnected ? button.getBoundingClientRect().top - top : 0);
    const makeUp = (): void => {
      if (win.performance.now() > timeStamp + HOLD_MS) return release?.();
      const by = shift();
      if (!by) return;
      // A note shorter than its pane has nowhere to scroll to.
      if (by - 1 > scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop) page?.classList.add(ROOM);
      scroller.scrollBy(0, by);
    };
    const observer = new win.ResizeObserver(makeUp);
    // The click's own redraw can move the button and resize nothing, as when one picked day gives way to another.
    const redraw = win.requestAnimationFrame(makeUp);
    const onScroll = (): void => {
      if (Math.abs(shift()) > 1) release?.();
    };
    for (const part of parts) observer.observe(part);
    scroller.addEventListener('scroll', onScroll);
    release = () => {
      observer.disconnect();
      win.cancelAnimationFrame(redraw);
      scroller.removeEventListener('scroll', onScroll);
    };
  };

  root.addEventListener('click', hold, true);
  return () => {
    release?.();
    page?.classList.remove(ROOM);
    root.removeEventListener('click', hold, true);
  };
}
