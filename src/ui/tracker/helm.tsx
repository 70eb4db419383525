import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Ready, Tracker } from '../../play/tracker';
import { IconButton } from '../parts/button';
import { useShell } from '../shell';
import { CommandButton } from './command-button';
import { COMMANDS, rehearse, TRACKER_COMMANDS } from './commands';
import type { Extras } from './extras';
import { HOME } from './focus';

interface Props {
  readonly tracker: Tracker;
  readonly ready: Ready;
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

/** By now the last action has been drawn, chart and all. */
const LULL_MS = 50;

interface HelmProps extends Props {
  readonly next: string;
  /** False while a form has the primary button. */
  readonly leads: boolean;
}

/** The buttons that sail the ship. Nothing above them changes height, so they stay under the pointer. */
export function Helm({ next, leads, ...props }: HelmProps): JSX.Element {
  const { tracker, ready } = props;
  // The next step is what is wanted most, by hotkey too, so it is made ready while the table talks.
  useEffect(() => {
    const timer = window.setTimeout(() => rehearse(COMMANDS.resolve, tracker), LULL_MS);
    return () => window.clearTimeout(timer);
  }, [tracker, ready]);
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
