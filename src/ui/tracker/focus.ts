// Keeps the keyboard's place while a tracker is redrawn. A control takes part through its `data-focus` key.
import * as v from 'valibot';
import { deviceKey } from '../../campaign/device/voyage-memory';
import type { TrackerController } from '../../campaign/tracker-controller';

/** The focus key of the button to carry on from: Step by step, or Next once a step is under way. */
export const MAIN_BUTTON = 'home';

const focusInForm = deviceKey('focus', v.optional(v.string()), undefined);

/** The elements that each tracker is drawn in, the last used first. Two panes on one note share a tracker. */
const roots = new WeakMap<TrackerController, readonly HTMLElement[]>();
/** The key of the control that is to get focus in a root, once it is drawn. */
const wantedKeys = new WeakMap<HTMLElement, string>();

/** The root in the pane that the GM is working in. Reading view and the editor each keep one, but show only one. */
function rootInUse(tracker: TrackerController): HTMLElement | undefined {
  const all = roots.get(tracker) ?? [];
  const shown = all.length > 1 ? all.filter((root) => root.offsetParent) : all;
  const within = (pane: string): HTMLElement | undefined => shown.find((root) => root.closest(pane));
  return within('.workspace-leaf-content:focus-within') ?? within('.workspace-leaf.mod-active') ?? shown[0];
}

const controlOf = (root: HTMLElement, key: string | undefined, within = ''): HTMLElement | undefined =>
  [...root.querySelectorAll<HTMLElement>(`${within} [data-focus]`)].find((control) => control.dataset.focus === key);

function focusWanted(root: HTMLElement): void {
  const control = controlOf(root, wantedKeys.get(root));
  if (!control) return;
  wantedKeys.delete(root);
  control.focus();
  // What is typed next replaces a refused or replayed number.
  root.querySelector<HTMLInputElement>('input:focus')?.select();
}

/** Sends focus to the control with this `focusKey`, as soon as the tracker has drawn it. */
export function requestFocus(tracker: TrackerController, key: string): void {
  const root = rootInUse(tracker);
  if (!root) return tracker.set(focusInForm, key);
  wantedKeys.set(root, key);
  // After any redraw that is already on its way.
  queueMicrotask(() => focusWanted(root));
}

/** Looks after focus in one root, until the function that it returns is called. */
export function manageFocus(tracker: TrackerController, root: HTMLElement): () => void {
  const otherRoots = (): HTMLElement[] => roots.get(tracker)?.filter((other) => other !== root) ?? [];
  const isFocusFree = (): boolean => root.ownerDocument.activeElement === root.ownerDocument.body;
  let focused: Element | null = null;
  const onFocusIn = (): void => {
    focused = root.ownerDocument.activeElement;
    roots.set(tracker, [root, ...otherRoots()]);
    tracker.set(focusInForm, root.querySelector<HTMLElement>('form :focus')?.dataset.focus);
  };
  // Removing a control can also send this event, so only one that is still there was left on purpose.
  const onFocusOut = (): void =>
    queueMicrotask(() => {
      if (focused?.isConnected && !focused.matches(':focus')) focused = null;
    });

  // A pop-out window's elements are watched only by that window's own observers.
  const win = root.ownerDocument.defaultView ?? window;
  const redraws = new win.MutationObserver(() => {
    focusWanted(root);
    if (!focused || focused.isConnected) return;
    // A button that did its work and went, such as Recovered, must not take the keyboard's place with it.
    // A tall form that closes would leave its result's heading above the screen, so the pane goes back to the buttons.
    const preventScroll = !focused.closest('form');
    focused = null;
    if (isFocusFree()) controlOf(root, MAIN_BUTTON)?.focus({ preventScroll });
  });
  // A form that comes into view with focus nowhere else gets it back.
  const visibility = new win.IntersectionObserver((changes) => {
    const isInUse = !root.closest('.workspace-leaf:not(.mod-active)') && rootInUse(tracker) === root;
    if (changes.at(-1)?.isIntersecting && isInUse && isFocusFree())
      controlOf(root, tracker.get(focusInForm), 'form')?.focus({ preventScroll: true });
  });

  roots.set(tracker, [...otherRoots(), root]);
  redraws.observe(root, { childList: true, subtree: true });
  visibility.observe(root);
  root.addEventListener('focusin', onFocusIn);
  root.addEventListener('focusout', onFocusOut);
  return () => {
    roots.set(tracker, otherRoots());
    redraws.disconnect();
    visibility.disconnect();
    root.removeEventListener('focusin', onFocusIn);
    root.removeEventListener('focusout', onFocusOut);
  };
}
