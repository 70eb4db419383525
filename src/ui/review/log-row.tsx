import type { JSX } from 'preact';
import { datesInWords, daysInWords, type LogItem } from '../../review/log-items';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import { Icon } from '../icon';
import { Markdown } from '../parts/markdown';
import { hasWorkings, Workings } from '../parts/workings';
import { useShell } from '../shell';
import type { ReviewProps } from './props';

export function LogRow({
  ready,
  forPlayers,
  picked,
  onPick,
  passage,
}: ReviewProps & { readonly passage: LogItem }): JSX.Element {
  const { index, entry, notes } = passage;
  const telling = narrateEntry(ready.voyage, index, forPlayers);
  const isPicked = index === picked;
  const date = datesInWords(passage, ready.voyage);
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
          onClick={() => onPick(isPicked ? undefined : index)}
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
