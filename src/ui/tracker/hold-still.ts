/** Long enough for a save, and for the Properties panel to catch up with it. */
const HOLD_MS = 3000;

const scrolls = (el: HTMLElement): boolean =>
  /auto|scroll/.test(el.ownerDocument.defaultView?.getComputedStyle(el).overflowY ?? '');

/**
 * Keeps a clicked button under the pointer while things grow or shrink above it, as the note's properties do on the
 * first day and the result does when a day is picked from the log. It lets go as soon as anything else scrolls.
 */
export function holdStill(root: HTMLElement): () => void {
  let release: (() => void) | undefined;

  const hold = ({ timeStamp }: MouseEvent): void => {
    release?.();
    const button = root.querySelector('button:hover');
    if (!button) return;
    const { top } = button.getBoundingClientRect();
    const shift = (): number => (button.isConnected ? button.getBoundingClientRect().top - top : 0);
    let scroller: HTMLElement | null = root;
    const observer = new ResizeObserver(() => {
      const now = root.ownerDocument.defaultView?.performance.now() ?? Infinity;
      if (now > timeStamp + HOLD_MS) release?.();
      else scroller?.scrollBy(0, shift());
    });
    for (; scroller && !scrolls(scroller); scroller = scroller.parentElement) observer.observe(scroller);
    const onScroll = (): void => {
      if (Math.abs(shift()) > 1) release?.();
    };
    scroller?.addEventListener('scroll', onScroll);
    release = () => {
      observer.disconnect();
      scroller?.removeEventListener('scroll', onScroll);
    };
  };

  root.addEventListener('click', hold, true);
  return () => {
    release?.();
    root.removeEventListener('click', hold, true);
  };
}
