import type { JSX } from 'preact';
import { parseWholeNumber } from '../../voyage/model/fields';
import { addNote } from '../../voyage/engine/corrections';
import { dayOf } from '../../voyage/model/state';
import { Field, TextInput } from '../parts/field';
import { COMMANDS } from './commands';
import type { PanelProps } from './extras';
import { GmSheet } from './gm-sheet';
import { typedNote } from './device-keys';

/** A note on any day: by default the one on show. */
export function NoteForm({ tracker, ready, shownDay }: PanelProps & { readonly shownDay: number }): JSX.Element {
  const typed = tracker.get(typedNote);
  const { text = '', day: dayText = String(shownDay) } = typed;
  const day = parseWholeNumber(dayText.trim() || String(shownDay), 0, dayOf(ready.voyage.state.elapsed));
  const refusal = typeof day === 'string' ? day : undefined;
  return (
    <GmSheet
      tracker={tracker}
      command={COMMANDS.note}
      move={typeof day === 'number' && text.trim() ? addNote(day, text) : undefined}
      clear={() => tracker.set(typedNote, {})}
    >
      <div class="voyage-fields">
        <Field label="Note" wide>
          <textarea
            rows={3}
            data-focus="note"
            value={text}
            onInput={(event) => tracker.set(typedNote, { ...typed, text: event.currentTarget.value })}
          />
        </Field>
        <Field label="On day" refusal={refusal}>
          <TextInput
            inputMode="numeric"
            focusKey="note day"
            value={dayText}
            invalid={Boolean(refusal)}
            onValue={(value) => tracker.set(typedNote, { ...typed, day: value })}
          />
        </Field>
      </div>
    </GmSheet>
  );
}
