import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { TrackerController } from '../../campaign/tracker-controller';
import type { Move } from '../../voyage/model/voyage';
import { Button, IconButton } from '../parts/button';
import type { TrackerCommand } from './commands';
import { requestFocus, MAIN_BUTTON } from './focus';
import { openForm } from './device-keys';
import { FormCard } from './form-card';

interface Props {
  readonly tracker: TrackerController;
  /** The command that opens it. */
  readonly command: TrackerCommand;
  /** What it would log, once it is fit to. */
  readonly move: Move | undefined;
  /** What that would do, in words. */
  readonly preview?: string;
  readonly clear: () => void;
  readonly children: ComponentChildren;
}

/** A form that logs one entry. Escape puts it away with what was typed; Cancel discards that. */
export function EntryForm({ tracker, command, move, preview, clear, children }: Props): JSX.Element {
  const isSaving = useRef(false);
  const hide = (): void => {
    tracker.set(openForm, '');
    requestFocus(tracker, MAIN_BUTTON);
  };
  const close = (): void => {
    clear();
    hide();
  };
  const submit = async (): Promise<void> => {
    if (!move || isSaving.current) return;
    isSaving.current = true;
    if (await tracker.act(move)) close();
    isSaving.current = false;
  };
  return (
    <FormCard
      title={command.name}
      icon={command.icon}
      class={`voyage-${command.id}`}
      corner={<IconButton icon="x" label="Cancel" onClick={close} />}
      onSubmit={submit}
      onEscape={hide}
    >
      {children}
      <div class="voyage-form-card-foot">
        <Button kind="primary" icon="check" submit disabled={!move}>
          Log it
        </Button>
        <span class="voyage-preview" role="status">
          {preview}
        </span>
      </div>
    </FormCard>
  );
}
