import type { Tracker } from '../../play/tracker';
import { redraw } from './memory';

const aims = new WeakMap<Tracker, string>();

/** Sends focus to the control with this `focusKey`, as soon as the tracker has drawn it. */
export function aimFocus(tracker: Tracker, key: string): void {
  aims.set(tracker, key);
  redraw();
}

const controlOf = (root: HTMLElement, key: unknown): HTMLElement | undefined =>
  [...root.querySelectorAll<HTMLElement>('[data-focus]')].find((control) => control.dataset.focus === key);

export function focusAsAimed(root: HTMLElement, tracker: Tracker): void {
  const control = aims.has(tracker) && controlOf(root, aims.get(tracker));
  if (!control) return;
  aims.delete(tracker);
  control.focus();
  // What is typed next replaces a refused or replayed number.
  if (control.matches('input')) control.ownerDocument.querySelector<HTMLInputElement>('input:focus')?.select();
}

/** Remembers where focus is in a form, and puts it back when the form comes into view with focus nowhere else. */
export function keepFocus(root: HTMLElement, tracker: Tracker): () => void {
  const remember = (): void => tracker.remember('focus', root.querySelector<HTMLElement>('form :focus')?.dataset.focus);
  const observer = new IntersectionObserver((changes) => {
    const { activeElement, body } = root.ownerDocument;
    const isFree = (activeElement ?? body) === body && !root.closest('.workspace-leaf:not(.mod-active)');
    if (isFree && changes.at(-1)?.isIntersecting)
      controlOf(root, tracker.recall('focus'))?.focus({ preventScroll: true });
  });
  observer.observe(root);
  root.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    root.removeEventListener('focusin', remember);
  };
}
