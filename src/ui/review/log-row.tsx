import type { JSX } from 'preact';
import { datesInWords, daysInWords, type LogItem } from '../../review/log-items';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import { Icon } from '../icon';
import { TypedWords } from '../parts/gm-words';
import { Story } from '../parts/story';
import { hasWorkings, Workings } from '../parts/workings';
import type { PanelProps } from '../props';
import { useShell } from '../shell';

export function LogRow({ view, picked, onPick, item }: PanelProps & { readonly item: LogItem }): JSX.Element {
  const { index, entry, notes } = item;
  const narration = narrateEntry(view.voyage, index);
  const isPicked = index === picked;
  const date = datesInWords(item, view.voyage);
  const heading = (
    <>
      <Icon name={narration.icon} />
      <span class="voyage-log-title">
        <strong>{daysInWords(item)}</strong> {narration.title}
      </span>{' '}
      <span class="voyage-log-aside">
        {narration.verdict}
        {narration.verdict && date && ' · '}
        <span>{date}</span>
      </span>
    </>
  );
  return (
    <div role="listitem" class="voyage-log-row" data-tone={narration.tone}>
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
        <Story view={view} index={index} />
        {notes.map((note) => (
          <div key={note.n} class="voyage-log-note">
            <TypedWords
              view={view}
              entry={note}
              lead={note.day === item.firstDay && note.day === item.lastDay ? '' : `Day ${note.day}: `}
            />
          </div>
        ))}
        {isPicked && hasWorkings(entry, narration) && <Workings entry={entry} narration={narration} />}
      </div>
    </div>
  );
}
