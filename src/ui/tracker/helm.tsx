import type { JSX } from 'preact';
import type { ReadyView } from '../../campaign/view';
import type { TrackerController } from '../../campaign/tracker-controller';
import { IconButton } from '../parts/button';
import { useShell } from '../shell';
import { CommandButton } from './command-button';
import { COMMANDS, TRACKER_COMMANDS } from './commands';
import type { Extras } from './extras';
import { HOME } from './focus';

interface Props {
  readonly tracker: TrackerController;
  readonly ready: ReadyView;
  readonly extras: Extras;
}

export function MenuButton({ tracker, ready, extras }: Props): JSX.Element {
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
      ...extras.menu(tracker, ready),
    ]);
  return <IconButton icon="ellipsis" label="More" onClick={(event) => open(event.currentTarget)} />;
}

interface HelmProps extends Props {
  readonly next: string;
  /** False while a form has the primary button. */
  readonly leads: boolean;
}

/** The buttons that sail the ship. Nothing above them changes height, so they stay under the pointer. */
export function Helm({ next, leads, ...props }: HelmProps): JSX.Element {
  const { tracker } = props;
  return (
    <div class="voyage-helm">
      <CommandButton tracker={tracker} command={COMMANDS.resolve} kind={leads ? 'primary' : 'plain'} text={next} />
      <CommandButton tracker={tracker} command={COMMANDS.stepByStep} focusKey={HOME} />
      <CommandButton tracker={tracker} command={COMMANDS.sailOn} />
      <div class="voyage-helm-icons">
        <CommandButton tracker={tracker} command={COMMANDS.undo} kind="icon" />
        <CommandButton tracker={tracker} command={COMMANDS.redo} kind="icon" />
        <MenuButton {...props} />
      </div>
    </div>
  );
}
