import type { JSX } from 'preact';
import type { TrackerController } from '../../campaign/tracker-controller';
import { Button, IconButton } from '../parts/button';
import type { TrackerCommand } from './commands';

interface Props {
  readonly tracker: TrackerController;
  readonly command: TrackerCommand;
  /** In place of the command's name. */
  readonly text?: string;
  readonly kind?: 'primary' | 'plain' | 'quiet' | 'icon';
  readonly focusKey?: string;
}

export function CommandButton({ tracker, command, text = command.name, kind, focusKey }: Props): JSX.Element {
  const shared = {
    icon: command.icon,
    class: `voyage-do-${command.id}`,
    disabled: !command.available(tracker),
    onClick: () => command.run(tracker),
    focusKey,
  };
  return kind === 'icon' ? (
    <IconButton {...shared} label={text} />
  ) : (
    <Button {...shared} kind={kind}>
      {text}
    </Button>
  );
}
