import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShell } from '../shell';

interface Props {
  readonly text: string;
  readonly from: string;
  /** It is meant to be read to the players. */
  readonly isAloud?: boolean;
}

/** The GM's own text, drawn by the app. `from` is the note that its links stand in. */
export function Markdown({ text, from, isAloud }: Props): JSX.Element {
  const shell = useShell();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (holder.current ? shell.renderMarkdown(holder.current, text, from) : undefined),
    [shell, text, from],
  );
  // Clicks stop at the block, so the app never hears of one on a link.
  const follow = (event: MouseEvent): void => {
    const anchors = holder.current?.querySelectorAll<HTMLElement>('a.internal-link') ?? [];
    const link = [...anchors].find((anchor) => event.composedPath().includes(anchor))?.dataset.href;
    if (!link) return;
    event.preventDefault();
    shell.openLink(link, from, event);
  };
  // The key gives new text an empty element, which a slow render of the old text cannot reach.
  return <div key={`${from}\n${text}`} class="voyage-markdown" data-aloud={isAloud} ref={holder} onClick={follow} />;
}
