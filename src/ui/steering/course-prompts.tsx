// What the tracker offers for steering, outside the two forms.
import type { JSX } from 'preact';
import { canSail } from '../../voyage/engine/steps';
import { destinationOf, isInPort } from '../../voyage/model/course';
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

/** Asks which holds, once the block's route has been edited under a changed course. */
export function CourseQuestion({ tracker, view: { voyage } }: TrackerProps): JSX.Element | null {
  const { state } = voyage;
  if (!state.course?.isInDoubt) return null;
  const ends = (name: string): string => (name ? `ends at ${name}` : 'ends at a place without a name');
  return (
    <Alert
      icon="signpost"
      buttons={[COMMANDS.keepCourse, COMMANDS.followRoute].map((command) => (
        <CommandButton tracker={tracker} command={command} />
      ))}
    >
      <strong>The block's route was edited after the course was changed. Which holds?</strong> The changed course{' '}
      {ends(destinationOf(state))}, and the block's route {ends(state.plan.to)}.
    </Alert>
  );
}
