import type { JSX } from 'preact';
import type { ReadyView } from '../../campaign/view';
import type { TrackerController } from '../../campaign/tracker-controller';
import { IconButton } from '../parts/button';
import { useShell } from '../shell';
import { CommandButton } from './command-button';
import { COMMANDS, TRACKER_COMMANDS } from './commands';
import type { TrackerHost } from '../props';
import { MAIN_BUTTON } from './focus';

interface Props {
  readonly tracker: TrackerController;
  readonly view: ReadyView;
  readonly host: TrackerHost;
}

export function MenuButton({ tracker, view, host }: Props): JSX.Element {
  const shell = useShell();
  const open = (anchor: HTMLElement): void =>
    shell.showMenu(anchor, [
      ...TRACKER_COMMANDS.filter((command) => command.section && command.available(tracker)).map((command) => ({
        title: command.name,
        icon: command.icon,
        section: command.section,
        checked: command.checked?.(tracker),
        run: () => command.run(tracker),
      })),
      ...host.menu(tracker, view),
    ]);
  return <IconButton icon="ellipsis" label="More" onClick={(event) => open(event.currentTarget)} />;
}

interface ActionBarProps extends Props {
  readonly resolveText: string;
  /** False while a form has the primary button. */
  readonly isPrimary: boolean;
}

/** The buttons that sail the ship. Nothing above them changes height, so they stay under the pointer. */
export function ActionBar({ resolveText, isPrimary, ...props }: ActionBarProps): JSX.Element {
  const { tracker } = props;
  return (
    <div class="voyage-action-bar">
      <CommandButton
        tracker={tracker}
        command={COMMANDS.resolve}
        kind={isPrimary ? 'primary' : 'plain'}
        text={resolveText}
      />
      <CommandButton tracker={tracker} command={COMMANDS.stepByStep} focusKey={MAIN_BUTTON} />
      <CommandButton tracker={tracker} command={COMMANDS.sailOn} />
      <div class="voyage-action-bar-icons">
        <CommandButton tracker={tracker} command={COMMANDS.undo} kind="icon" />
        <CommandButton tracker={tracker} command={COMMANDS.redo} kind="icon" />
        <MenuButton {...props} />
      </div>
    </div>
  );
}
