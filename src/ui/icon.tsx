import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShell } from './shell';

/** Decoration only: whatever holds it carries the words. */
export function Icon({ name }: { name: string }): JSX.Element {
  const shell = useShell();
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (holder.current) shell.drawIcon(holder.current, name);
  }, [shell, name]);
  return <span class="voyage-icon" aria-hidden="true" ref={holder} />;
}
