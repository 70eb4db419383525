import type { JSX } from 'preact';
import { type Diagnostic, describeLocation } from '../../note/diagnostic';
import type { TrackerController } from '../../campaign/tracker-controller';
import { noteName } from '../../note/markdown/note-name';
import { formatCount, formatList } from '../../text/format';
import { Icon } from '../icon';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { NoteLink } from '../parts/note-link';
import { EDIT_VOYAGE } from '../prep/form/edit-command';
import { CommandButton } from './command-button';
import { togglePanel } from './commands';
import { openPanels } from './device-keys';
import { GmDetails } from './gm-details';
import { LastRepair, Repairs } from './repairs';

const MOST_NAMED = 3;

interface ErrorsProps {
  readonly tracker: TrackerController;
  readonly errors: readonly Diagnostic[];
}

function ErrorList({ tracker, errors }: ErrorsProps): JSX.Element {
  const blockLines = tracker.source.split('\n');
  return (
    <>
      <div role="list">
        {errors.map((error) => {
          const { place, path, line = 0, message } = error;
          const quote = place === 'block' && !path && blockLines[line - 1]?.trim().slice(0, 200);
          return (
            <div class="voyage-error" role="listitem">
              <div class="voyage-label">
                <NoteLink text={describeLocation(error)} link={path} from={tracker.path} />
              </div>
              {quote && <div class="voyage-quote">{quote}</div>}
              <div>{message}</div>
            </div>
          );
        })}
      </div>
      <Repairs tracker={tracker} repairs={errors.flatMap(({ repairs = [] }) => repairs)} />
    </>
  );
}

/** Stands in for the tracker's controls until the notes are fixed. Errors quote the GM's text, so players see none. */
export function ErrorScreen(props: ErrorsProps): JSX.Element {
  const { tracker, errors } = props;
  return (
    <div class="voyage-frame voyage-errors" data-tone="disaster">
      <div class="voyage-header">
        <Icon name="triangle-alert" />
        <strong>This voyage has {formatCount(errors.length, 'thing')} to mend</strong>
      </div>
      <GmDetails tracker={tracker}>
        <ErrorList {...props} />
      </GmDetails>
      {EDIT_VOYAGE.available(tracker) && (
        <div class="voyage-buttons">
          <CommandButton tracker={tracker} command={EDIT_VOYAGE} />
        </div>
      )}
      <Failure tracker={tracker} />
      <LastRepair tracker={tracker} />
    </div>
  );
}

interface WarningProps {
  readonly tracker: TrackerController;
  readonly warning: Diagnostic;
  readonly icon: string;
}

export function Warning({
  tracker,
  warning: { severity, message, path, repairs = [] },
  icon,
}: WarningProps): JSX.Element {
  return (
    <Alert icon={severity === 'error' ? 'triangle-alert' : icon} tone={severity === 'error' ? 'trouble' : 'quiet'}>
      {message} {path && <NoteLink text={`Open ${noteName(path)}`} link={path} from={tracker.path} />}
      <Repairs tracker={tracker} repairs={repairs} />
    </Alert>
  );
}

/** Those about the crew's and the ship's notes can be many, so they are counted here and shown in the Crew panel. */
export function Warnings({
  tracker,
  warnings,
}: {
  tracker: TrackerController;
  warnings: readonly Diagnostic[];
}): JSX.Element {
  const subjects = warnings.flatMap(({ subject }) => subject ?? []);
  const names = [...new Set(subjects)];
  const whose = formatList(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`] : names,
  );
  return (
    <>
      {warnings.map((warning) => !warning.subject && <Warning tracker={tracker} warning={warning} icon="info" />)}
      {names.length > 0 && !tracker.get(openPanels).includes('crew') && (
        <Alert icon="info" tone="quiet" buttons={<Button onClick={() => togglePanel(tracker, 'crew')}>Show</Button>}>
          {formatCount(subjects.length, 'thing')} to check in the numbers for {whose}.
        </Alert>
      )}
    </>
  );
}

export function Failure({ tracker: { failure } }: { readonly tracker: TrackerController }): JSX.Element | null {
  return failure ? (
    <Alert icon="circle-x" tone="disaster" urgent>
      {failure}
    </Alert>
  ) : null;
}
