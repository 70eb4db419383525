/** Long enough for a save, and for the Properties panel to catch up with it. */
const ANCHOR_MS = 3000;
const SCROLL_PADDING_CLASS = 'voyage-scroll-padding';

/** An element and what holds it, up to the thing that scrolls. */
function ancestorsInScroller(el: HTMLElement): HTMLElement[] {
  const parent = el.parentElement;
  const overflow = parent && el.ownerDocument.defaultView?.getComputedStyle(parent).overflowY;
  return !parent || overflow === 'auto' || overflow === 'scroll' ? [el] : [el, ...ancestorsInScroller(parent)];
}

/**
 * Keeps a pressed button where it is while things grow or shrink above it, as the note's properties do on the
 * first day and the result does when a day is picked from the log. It lets go as soon as anything else scrolls.
 */
export function anchorScrollToClicks(root: HTMLElement): () => void {
  let release: (() => void) | undefined;
  let content: HTMLElement | undefined;

  const anchor = ({ timeStamp, detail }: MouseEvent): void => {
    release?.();
    // A click made with the keyboard has no count, and the pointer may rest on another button.
    const button = root.querySelector(detail ? 'button:hover' : 'button:focus');
    const win = root.ownerDocument.defaultView;
    const ancestors = button ? ancestorsInScroller(root) : [];
    const scroller = ancestors.at(-1)?.parentElement;
    if (!button || !win || !scroller) return;
    content = ancestors.at(-1);
    const { top } = button.getBoundingClientRect();
    const shift = (): number => (button.isConnected ? button.getBoundingClientRect().top - top : 0);
    const compensate = (): void => {
      if (win.performance.now() > timeStamp + ANCHOR_MS) return release?.();
      const by = shift();
      if (!by) return;
      // A note shorter than its pane has nowhere to scroll to.
      if (by - 1 > scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop)
        content?.classList.add(SCROLL_PADDING_CLASS);
      scroller.scrollBy(0, by);
    };
    const observer = new win.ResizeObserver(compensate);
    // The click's own redraw can move the button and resize nothing, as when one picked day gives way to another.
    const redraw = win.requestAnimationFrame(compensate);
    const onScroll = (): void => {
      if (Math.abs(shift()) > 1) release?.();
    };
    for (const ancestor of ancestors) observer.observe(ancestor);
    scroller.addEventListener('scroll', onScroll);
    release = () => {
      observer.disconnect();
      win.cancelAnimationFrame(redraw);
      scroller.removeEventListener('scroll', onScroll);
    };
  };

  root.addEventListener('click', anchor, true);
  return () => {
    release?.();
    content?.classList.remove(SCROLL_PADDING_CLASS);
    root.removeEventListener('click', anchor, true);
  };
}
