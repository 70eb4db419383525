import type { JSX } from 'preact';

/** How full something is, from 0 to 1. Decoration only. Themes restyle `progress`, so this is drawn by hand. */
export function Bar({ value }: { readonly value: number }): JSX.Element {
  const percent = Math.round(100 * Math.max(0, Math.min(1, value)));
  return (
    <svg class="voyage-bar" data-full={percent === 100 || undefined} aria-hidden="true">
      <rect width={`${percent}%`} height="100%" rx="2" />
    </svg>
  );
}
