import type { JSX } from 'preact';
import { makeNameSplitter } from '../../review/mentions';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { TrackerProps } from '../props';
import { Chips } from './chips';
import { EventWords, TypedWords } from './gm-words';
import { Markdown } from './markdown';

type Props = Pick<TrackerProps, 'view'> & { readonly index: number };

/** An entry's words to read aloud, what it changed, and then the words for the GM alone. Names stand out. */
export function Story({ view, index }: Props): JSX.Element {
  const { voyage, setupPath } = view;
  const { story, chips } = narrateEntry(voyage, index);
  const entry = voyage.entries[index];
  const split = makeNameSplitter((voyage.states[index] ?? voyage.state).crew.map(({ name }) => name));
  return (
    <>
      {entry && <TypedWords view={view} entry={entry} />}
      {story && (
        <div class="voyage-story">{split(story).map((part, i) => (i % 2 ? <strong>{part}</strong> : part))}</div>
      )}
      {entry?.aloud && <Markdown text={entry.aloud} from={setupPath} isAloud />}
      <Chips chips={chips} />
      {entry && <EventWords view={view} entry={entry} />}
    </>
  );
}
