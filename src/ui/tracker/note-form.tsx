import type { JSX } from 'preact';
import { parseWholeNumber } from '../../voyage/model/fields';
import { addNote } from '../../voyage/engine/corrections';
import { dayOf } from '../../voyage/model/state';
import { Field, TextInput } from '../parts/field';
import { COMMANDS } from './commands';
import type { TrackerProps } from '../props';
import { EntryForm } from './entry-form';
import { noteFields } from './device-keys';

/** A note on any day: by default the one on show. */
export function NoteForm({ tracker, view, shownDay }: TrackerProps & { readonly shownDay: number }): JSX.Element {
  const typed = tracker.get(noteFields);
  const { text = '', day: dayText = String(shownDay) } = typed;
  const day = parseWholeNumber(dayText.trim() || String(shownDay), 0, dayOf(view.voyage.state.elapsed));
  const refusal = typeof day === 'string' ? day : undefined;
  return (
    <EntryForm
      tracker={tracker}
      command={COMMANDS.note}
      move={typeof day === 'number' && text.trim() ? addNote(day, text) : undefined}
      clear={() => tracker.set(noteFields, {})}
    >
      <div class="voyage-fields">
        <Field label="Note" wide>
          <textarea
            rows={3}
            data-focus="note"
            value={text}
            onInput={(event) => tracker.set(noteFields, { ...typed, text: event.currentTarget.value })}
          />
        </Field>
        <Field label="On day" refusal={refusal}>
          <TextInput
            inputMode="numeric"
            focusKey="note day"
            value={dayText}
            invalid={Boolean(refusal)}
            onValue={(value) => tracker.set(noteFields, { ...typed, day: value })}
          />
        </Field>
      </div>
    </EntryForm>
  );
}
