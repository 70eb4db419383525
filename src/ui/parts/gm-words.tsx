// An event, a note or a reason, with the button that reveals it. The players' projection holds only revealed ones.
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ShownView } from '../../campaign/view';
import { readLink, splitAtLinks } from '../../note/markdown/links';
import type { Entry } from '../../voyage/model/entry';
import { eventsIn, isRevealed } from '../../voyage/model/reveals';
import { isProjection } from '../../voyage/model/shown-voyage';
import { Icon } from '../icon';
import { Button } from './button';
import { Markdown } from './markdown';
import { NoteLink } from './note-link';

/** Absent where nothing can be logged. */
export const RevealContext = createContext<((day: number, words: string) => void) | undefined>(undefined);

interface Props {
  readonly view: ShownView;
  readonly entry: Entry;
}

/** Enough of the words to tell one Reveal from the next, for a screen reader. */
const LABEL_LENGTH = 40;

function Revealable(props: Props & { readonly words: string; readonly children: ComponentChildren }): JSX.Element {
  const { view, entry, words, children } = props;
  const onReveal = useContext(RevealContext);
  const isGms = !isProjection(view.voyage);
  const isShown = isRevealed(view.voyage.entries, entry, words);
  return (
    <div class="voyage-gm-words">
      <div>{children}</div>
      {isGms && isShown && (
        <span class="voyage-revealed voyage-hint">
          <Icon name="eye" />
          Revealed
        </span>
      )}
      {isGms && !isShown && onReveal && (
        <Button
          kind="quiet"
          icon="eye-off"
          label={`Reveal: ${words.slice(0, LABEL_LENGTH)}`}
          onClick={() => onReveal(entry.day, words)}
        >
          Reveal
        </Button>
      )}
    </div>
  );
}

export function EventWords({ view, entry }: Props): JSX.Element {
  return (
    <>
      {eventsIn(entry).map((words) => (
        <Revealable view={view} entry={entry} words={words}>
          <Markdown text={words} from={view.setupPath} />
        </Revealable>
      ))}
    </>
  );
}

/** The entry's note or reason. It is plain text, but for its wikilinks. */
export function TypedWords({ view, entry, lead }: Props & { readonly lead?: string }): JSX.Element | null {
  const { text } = entry;
  if (!text) return null;
  return (
    <Revealable view={view} entry={entry} words={text}>
      <span class="voyage-typed-words">
        {lead}
        {splitAtLinks(text).map((part, at) =>
          at % 2 && part.endsWith(']]') ? <NoteLink {...readLink(part)} from={view.setupPath} /> : part,
        )}
      </span>
    </Revealable>
  );
}
