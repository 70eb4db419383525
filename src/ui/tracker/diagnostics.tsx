import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Diagnostic, describeLocation } from '../../note/diagnostic';
import type { TrackerController } from '../../campaign/tracker-controller';
import { noteName } from '../../note/markdown/note-name';
import { formatCount } from '../../text/format';
import { Icon } from '../icon';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { NoteLink } from '../parts/note-link';
import { playersView } from './device-keys';
import { Repairs } from './repairs';

interface MistakesProps {
  readonly tracker: TrackerController;
  readonly mistakes: readonly Diagnostic[];
}

function MistakeList({ tracker, mistakes }: MistakesProps): JSX.Element {
  const blockLines = tracker.source.split('\n');
  return (
    <>
      <div role="list">
        {mistakes.map((mistake) => {
          const { place, path, line = 0, message } = mistake;
          const quoted = place === 'block' && !path && blockLines[line - 1]?.trim().slice(0, 200);
          return (
            <div class="voyage-mistake" role="listitem">
              <div class="voyage-label">
                <NoteLink text={describeLocation(mistake)} link={path} from={tracker.path} />
              </div>
              {quoted && <div class="voyage-quoted">{quoted}</div>}
              <div>{message}</div>
            </div>
          );
        })}
      </div>
      <Repairs tracker={tracker} repairs={mistakes.flatMap(({ repairs = [] }) => repairs)} />
    </>
  );
}

/** Stands in place of the tracker until the notes are mended. Mistakes quote the GM's text, so players see none. */
export function Mistakes(props: MistakesProps): JSX.Element {
  const { tracker, mistakes } = props;
  const [isAsked, setAsked] = useState(false);
  return (
    <div class="voyage-frame voyage-mistakes" data-tone="disaster">
      <div class="voyage-header">
        <Icon name="triangle-alert" />
        <strong>This voyage has {formatCount(mistakes.length, 'thing')} to mend</strong>
      </div>
      {isAsked || !tracker.get(playersView) ? (
        <MistakeList {...props} />
      ) : (
        <div class="voyage-buttons">
          <Button icon="eye" onClick={() => setAsked(true)}>
            Show here
          </Button>
          <span class="voyage-hint">The details are hidden in the players' view.</span>
        </div>
      )}
      <Failure tracker={tracker} />
    </div>
  );
}

interface WarningProps {
  readonly tracker: TrackerController;
  readonly warning: Diagnostic;
  readonly icon: string;
}

export function Warning({ tracker, warning: { message, path, repairs = [] }, icon }: WarningProps): JSX.Element {
  return (
    <Alert icon={icon} tone="quiet">
      {message} {path && <NoteLink text={`Open ${noteName(path)}`} link={path} from={tracker.path} />}
      <Repairs tracker={tracker} repairs={repairs} />
    </Alert>
  );
}

export function Failure({ tracker: { failure } }: { readonly tracker: TrackerController }): JSX.Element | null {
  return failure ? (
    <Alert icon="circle-x" tone="disaster" urgent>
      {failure}
    </Alert>
  ) : null;
}
