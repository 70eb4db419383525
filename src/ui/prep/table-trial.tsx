// What the dialog for trying a table shows: one roll of it, or its mistakes.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeLocation, type Diagnostic } from '../../note/diagnostic';
import { tryTable } from '../../note/linked/try-table';
import type { EventTable } from '../../voyage/model/tables';
import type { Voyage } from '../../voyage/model/voyage';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { Chips } from '../parts/chips';
import { Markdown } from '../parts/markdown';
import { hasWorkings, Workings } from '../parts/workings';

interface Props {
  readonly voyage: Voyage;
  /** The voyage only stands in for one of the GM's. */
  readonly isPlain: boolean;
  readonly table: EventTable;
  readonly from: string;
}

const Frame = ({ children }: { readonly children: ComponentChildren }): JSX.Element => (
  <div class="voyage-root voyage-table-dialog">
    <div class="voyage-frame">{children}</div>
  </div>
);

export function TableTrial({ voyage, isPlain, table, from }: Props): JSX.Element {
  const [{ entry, narration }, setTrial] = useState(() => tryTable(voyage, table));
  const { title, story, chips } = narration;
  const { aloud, event } = entry;
  return (
    <Frame>
      <div class="voyage-buttons">
        <Button kind="primary" icon="dices" onClick={() => setTrial(tryTable(voyage, table))}>
          Roll again
        </Button>
        <span class="voyage-hint">
          Nothing is logged. {isPlain && 'Open a voyage that uses this note to try it with your own crew and stores.'}
        </span>
      </div>
      <div class="voyage-table-trial" role="status">
        <strong>{title}</strong>
        {aloud && <Markdown text={aloud} from={from} isAloud />}
        {event && <Markdown text={event} from={from} />}
        {(story || !(aloud ?? event ?? chips.length)) && <div>{story || 'Nothing happens.'}</div>}
        <Chips chips={chips} />
      </div>
      {hasWorkings(entry, narration) && <Workings entry={entry} narration={narration} />}
    </Frame>
  );
}

export function TableMistakes({ mistakes }: { readonly mistakes: readonly Diagnostic[] }): JSX.Element {
  return (
    <Frame>
      {mistakes.map((mistake) => (
        <Alert icon="triangle-alert">
          <strong>{describeLocation(mistake)}:</strong> {mistake.message}
        </Alert>
      ))}
    </Frame>
  );
}
