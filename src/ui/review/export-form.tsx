import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { noteName } from '../../note/markdown/note-name';
import type { EntryRange } from '../../review/log-items';
import type { Edition } from '../../review/ships-log/ships-log';
import { formatList } from '../../text/format';
import { keysOf } from '../../text/keys';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { Field, Refusal, Select } from '../parts/field';

const DESTINATIONS = {
  'this note': 'Write into this note',
  'new note': 'Write to a new note',
  clipboard: 'Copy',
} as const;
export type Destination = keyof typeof DESTINATIONS;

/** A write that waits for the GM's word, since it would replace what somebody has edited in these files. */
export interface Overwrite {
  readonly edited: readonly string[];
  write(): Promise<void>;
}

interface Props {
  readonly parts: readonly EntryRange[];
  readonly initial: Edition;
  /** Rejects if it could not write. */
  readonly onWrite: (edition: Edition, to: Destination) => Promise<Overwrite | undefined>;
}

export function ExportForm({ parts, initial, onWrite }: Props): JSX.Element {
  const [edition, setEdition] = useState(initial);
  const [{ isBusy, overwrite, failure }, setProgress] = useState<{
    isBusy?: boolean;
    overwrite?: Overwrite;
    failure?: string;
  }>({});

  async function attempt(writing: () => Promise<Overwrite | undefined | void>): Promise<void> {
    setProgress({ isBusy: true });
    try {
      setProgress({ overwrite: (await writing()) ?? undefined });
    } catch (error) {
      setProgress({ failure: `The log was not written. ${error instanceof Error ? error.message : ''}` });
    }
  }

  const change = (changes: Edition): void => {
    setEdition({ ...edition, ...changes });
    setProgress({});
  };
  const toggle = (key: 'forPlayers' | 'withDice', label: string, isBarred = false): JSX.Element => (
    <label class="voyage-export-switch">
      <input
        type="checkbox"
        checked={!isBarred && (edition[key] ?? false)}
        disabled={isBarred}
        onChange={(event) => change({ [key]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );

  return (
    <div class="voyage-form voyage-export">
      <Field label="What to write">
        <Select
          value={edition.recap?.path ?? ''}
          options={[
            { id: '', title: 'The whole voyage' },
            ...parts.map(({ path }) => ({ id: path, title: `A recap of ${noteName(path)}` })),
          ]}
          onValue={(path) => change({ recap: parts.find((part) => part.path === path) })}
        />
      </Field>
      <div>
        {toggle('forPlayers', "Players' edition, without your notes or secrets")}
        {toggle('withDice', 'Add a table of the dice', edition.forPlayers)}
      </div>
      <div class="voyage-buttons">
        {keysOf(DESTINATIONS).map((to, index) => (
          <Button
            key={to}
            kind={index ? 'plain' : 'primary'}
            disabled={isBusy}
            onClick={() => attempt(() => onWrite(edition, to))}
          >
            {DESTINATIONS[to]}
          </Button>
        ))}
      </div>
      {overwrite && (
        <Alert
          icon="triangle-alert"
          urgent
          buttons={
            <>
              <Button onClick={() => setProgress({})}>Keep the edits</Button>
              <Button onClick={() => attempt(() => overwrite.write())}>Replace</Button>
            </>
          }
        >
          The earlier copy in {formatList(overwrite.edited)} has been edited. Replacing it loses those edits.
        </Alert>
      )}
      <Refusal text={failure} />
    </div>
  );
}
