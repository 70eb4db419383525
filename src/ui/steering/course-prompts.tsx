// What the tracker offers for steering, outside the two forms.
import type { JSX } from 'preact';
import { followRoute, keepCourse } from '../../voyage/engine/change-course';
import { canSail } from '../../voyage/engine/steps';
import { destinationOf, isInPort } from '../../voyage/model/course';
import { isProjection } from '../../voyage/model/shown-voyage';
import { applyChange, type Move, type Voyage } from '../../voyage/model/voyage';
import { leftInWords } from '../../voyage/narration/lines';
import { Alert } from '../parts/alert';
import type { TrackerProps } from '../props';
import { CommandButton } from '../tracker/command-button';
import { COMMANDS } from '../tracker/commands';

export function SteeringButtons({ tracker, view: { voyage } }: TrackerProps): JSX.Element {
  const { state, setup } = voyage;
  const { portCall, changeCourse } = COMMANDS;
  const isDue = state.status === 'arrived' || isInPort(setup.route, state);
  return (
    <>
      {portCall.available(tracker) && (
        <CommandButton tracker={tracker} command={portCall} kind={isDue ? 'plain' : 'quiet'} />
      )}
      {changeCourse.available(tracker) && canSail(state) && (
        <CommandButton tracker={tracker} command={changeCourse} kind="quiet" />
      )}
    </>
  );
}

function toGo(voyage: Voyage, answer: Move): string {
  const change = answer(voyage);
  if (typeof change === 'string') return change;
  const { state } = applyChange(voyage, change);
  const to = destinationOf(state);
  return `${leftInWords(state, voyage.setup.scale)}${to && ` to ${to}`}.`;
}

/** Asks which holds, once the block's route has been edited under a changed course. */
export function CourseQuestion({ tracker, view: { voyage } }: TrackerProps): JSX.Element | null {
  if (!voyage.state.course?.isInDoubt) return null;
  return (
    <Alert
      icon="signpost"
      buttons={[COMMANDS.keepCourse, COMMANDS.followRoute].map((command) => (
        <CommandButton tracker={tracker} command={command} />
      ))}
    >
      <strong>The block's route was edited after the course was changed. Which holds?</strong>
      {!isProjection(voyage) && (
        <div class="voyage-hint">
          The changed course: {toGo(voyage, keepCourse)} The block's route: {toGo(voyage, followRoute)}
        </div>
      )}
    </Alert>
  );
}
