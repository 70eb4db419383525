import type { JSX } from 'preact';
import type { TableWords } from '../../voyage/model/entry';
import { Markdown } from './markdown';

interface Props {
  readonly entry: TableWords;
  readonly forPlayers: boolean;
  readonly from: string;
}

/** What the GM's tables said in an entry: the words to read aloud, then the GM's own. */
export function TableText({ entry: { aloud, event }, forPlayers, from }: Props): JSX.Element {
  return (
    <>
      {aloud && <Markdown text={aloud} from={from} isAloud />}
      {event && !forPlayers && <Markdown text={event} from={from} />}
    </>
  );
}
