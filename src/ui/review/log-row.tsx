import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { datesInWords, daysInWords, type Passage } from '../../review/passages';
import { tell } from '../../voyage/telling';
import { Icon } from '../icon';
import { Markdown } from '../parts/markdown';
import { hasWorkings, Workings } from '../parts/workings';
import { useShell } from '../shell';
import type { ReviewProps } from './props';

/** Picking a day redraws the tracker above the log. Call the result first, and the row stays under the pointer. */
function useHeldInPlace(): (el: HTMLElement) => void {
  const held = useRef<{ el: HTMLElement; top: number } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!held.current) return;
    const { el, top } = held.current;
    held.current = undefined;
    // Only the ancestor that scrolls will move; for the others there is nothing left to make up, or no way to.
    for (let outer = el.parentElement; outer; outer = outer.parentElement)
      outer.scrollTop += el.getBoundingClientRect().top - top;
  });
  return (el) => (held.current = { el, top: el.getBoundingClientRect().top });
}

export function LogRow({
  ready,
  forPlayers,
  picked,
  onPick,
  passage,
}: ReviewProps & { readonly passage: Passage }): JSX.Element {
  const { index, entry, notes } = passage;
  const telling = tell(ready.voyage, index, forPlayers);
  const isPicked = index === picked;
  const date = datesInWords(passage, ready.voyage);
  const hold = useHeldInPlace();
  const heading = (
    <>
      <Icon name={telling.icon} />
      <span class="voyage-log-title">
        <strong>{daysInWords(passage)}</strong> {telling.title}
      </span>{' '}
      <span class="voyage-log-aside">
        {telling.verdict}
        {telling.verdict && date && ' · '}
        <span>{date}</span>
      </span>
    </>
  );
  return (
    <li class="voyage-log-row" data-tone={telling.tone}>
      {useShell().printing ? (
        <div class="voyage-log-heading">{heading}</div>
      ) : (
        <button
          type="button"
          class="voyage-log-heading"
          aria-pressed={isPicked}
          data-focus={`log ${entry.n}`}
          onClick={(event) => {
            hold(event.currentTarget);
            onPick(isPicked ? undefined : index);
          }}
        >
          {heading}
        </button>
      )}
      <div class="voyage-log-text">
        <div>{telling.lines.join(' ')}</div>
        {entry.event && !forPlayers && <Markdown text={entry.event} from={ready.setupPath} />}
        {notes.map(({ n, day, text }) => (
          <div key={n} class="voyage-log-note">
            {(day !== passage.firstDay || day !== passage.lastDay) && `Day ${day}: `}
            {text}
          </div>
        ))}
        {isPicked && !forPlayers && hasWorkings(entry, telling) && <Workings entry={entry} telling={telling} />}
      </div>
    </li>
  );
}
