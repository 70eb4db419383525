import type { JSX } from 'preact';
import { makeNameSplitter } from '../../review/mentions';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { TrackerProps } from '../props';
import { Chips } from './chips';
import { Markdown } from './markdown';

type Props = Pick<TrackerProps, 'view' | 'forPlayers'> & { readonly index: number };

/** An entry's words to read aloud, what it changed, and then the words for the GM alone. Names stand out. */
export function Story({ view: { voyage, setupPath }, forPlayers, index }: Props): JSX.Element {
  const { story, chips } = narrateEntry(voyage, index, forPlayers);
  const { aloud, event } = voyage.entries[index] ?? {};
  const split = makeNameSplitter((voyage.states[index] ?? voyage.state).crew.map(({ name }) => name));
  return (
    <>
      {story && (
        <div class="voyage-story">{split(story).map((part, i) => (i % 2 ? <strong>{part}</strong> : part))}</div>
      )}
      {aloud && <Markdown text={aloud} from={setupPath} isAloud />}
      <Chips chips={chips} />
      {event && !forPlayers && <Markdown text={event} from={setupPath} />}
    </>
  );
}
