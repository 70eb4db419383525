import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Diagnostic, describeLocation } from '../../note/diagnostic';
import type { Advisory, Remedy, Tracker } from '../../play/tracker';
import { noteName } from '../../play/names';
import { formatCount } from '../../text/format';
import { Icon } from '../icon';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { NoteLink } from '../parts/note-link';
import { playersView } from './memory';
import { Remedies } from './remedies';

interface MistakesProps {
  readonly tracker: Tracker;
  readonly mistakes: readonly Diagnostic[];
  readonly remedies: readonly Remedy[];
}

function MistakeList({ tracker, mistakes, remedies }: MistakesProps): JSX.Element {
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
      <Remedies remedies={remedies} />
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
      {isAsked || !playersView.get(tracker) ? (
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

interface AdviceProps {
  readonly tracker: Tracker;
  readonly advisory: Advisory;
  readonly icon: string;
}

export function Advice({ tracker, advisory: { text, path, remedies }, icon }: AdviceProps): JSX.Element {
  return (
    <Alert icon={icon} tone="quiet">
      {text} {path && <NoteLink text={`Open ${noteName(path)}`} link={path} from={tracker.path} />}
      <Remedies remedies={remedies} />
    </Alert>
  );
}

export function Failure({ tracker: { failure } }: { readonly tracker: Tracker }): JSX.Element | null {
  return failure ? (
    <Alert icon="circle-x" tone="disaster" urgent>
      {failure}
    </Alert>
  ) : null;
}
