import type { Tracker } from '../../play/tracker';

/** The focus key of the button to carry on from: Step by step, or Next once a step is under way. */
export const HOME = 'home';

/** One of the places where a tracker is drawn: two panes on a note share theirs. */
interface Seat {
  readonly root: HTMLElement;
  readonly redraw: () => void;
}

/** The one last used comes first. */
const seats = new WeakMap<Tracker, readonly Seat[]>();
const aims = new WeakMap<HTMLElement, string>();

/** The seat in the pane that the GM is working in. Reading view and the editor each keep one, but show only one. */
function seatInUse(tracker: Tracker): Seat | undefined {
  const all = seats.get(tracker) ?? [];
  const shown = all.length > 1 ? all.filter(({ root }) => root.offsetParent) : all;
  const within = (pane: string): Seat | undefined => shown.find(({ root }) => root.closest(pane));
  return within('.workspace-leaf-content:focus-within') ?? within('.workspace-leaf.mod-active') ?? shown[0];
}

/** Sends focus to the control with this `focusKey`, as soon as the tracker has drawn it. */
export function aimFocus(tracker: Tracker, key: string): void {
  const seat = seatInUse(tracker);
  if (!seat) return tracker.remember('focus', key, false);
  aims.set(seat.root, key);
  seat.redraw();
}

const controlOf = (root: HTMLElement, selector: string, key: unknown): HTMLElement | undefined =>
  [...root.querySelectorAll<HTMLElement>(selector)].find((control) => control.dataset.focus === key);

/** After a redraw. A button that did its work and went, such as Recovered, must not take the keyboard's place with it. */
export function placeFocus(root: HTMLElement, hadFocus: boolean): void {
  const control = aims.has(root) && controlOf(root, '[data-focus]', aims.get(root));
  if (!control) {
    if (hadFocus && !root.matches(':focus-within'))
      controlOf(root, '[data-focus]', HOME)?.focus({ preventScroll: true });
    return;
  }
  aims.delete(root);
  control.focus();
  // What is typed next replaces a refused or replayed number.
  root.querySelector<HTMLInputElement>('input:focus')?.select();
}

/** Remembers where focus is in a form, and puts it back when the form comes into view with focus nowhere else. */
export function keepFocus(tracker: Tracker, seat: Seat): () => void {
  const { root } = seat;
  const others = (): Seat[] => seats.get(tracker)?.filter((other) => other !== seat) ?? [];
  const onFocus = (): void => {
    seats.set(tracker, [seat, ...others()]);
    tracker.remember('focus', root.querySelector<HTMLElement>('form :focus')?.dataset.focus, false);
  };
  // A pop-out window's elements are watched only by that window's own observers.
  const Observer = root.ownerDocument.defaultView?.IntersectionObserver ?? IntersectionObserver;
  const observer = new Observer((changes) => {
    const { activeElement, body } = root.ownerDocument;
    const isFree = (activeElement ?? body) === body && !root.closest('.workspace-leaf:not(.mod-active)');
    if (isFree && changes.at(-1)?.isIntersecting && seatInUse(tracker) === seat)
      controlOf(root, 'form [data-focus]', tracker.recall('focus'))?.focus({ preventScroll: true });
  });
  seats.set(tracker, [...others(), seat]);
  observer.observe(root);
  root.addEventListener('focusin', onFocus);
  return () => {
    seats.set(tracker, others());
    observer.disconnect();
    root.removeEventListener('focusin', onFocus);
  };
}
