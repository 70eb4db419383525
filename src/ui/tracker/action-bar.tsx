import type { JSX } from 'preact';
import { isOver } from '../../voyage/model/entry';
import { outlookOf } from '../../voyage/engine/steps';
import { Button, IconButton } from '../parts/button';
import type { TrackerProps } from '../props';
import { useShell } from '../shell';
import { CommandButton } from './command-button';
import { TRACKER_COMMANDS } from './command-list';
import { COMMANDS } from './commands';
import type { TrackerHost } from './tracker-host';
import { MAIN_BUTTON } from './focus';

interface Props extends TrackerProps {
  readonly host: TrackerHost;
}

export function MenuButton({ tracker, host }: Props): JSX.Element {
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
      ...host.menu(tracker),
    ]);
  return <IconButton icon="ellipsis" label="More" onClick={(event) => open(event.currentTarget)} />;
}

interface ActionBarProps extends Props {
  /** False while a form has the primary button. */
  readonly isPrimary: boolean;
}

function SailingButtons({ tracker, view, isPrimary }: ActionBarProps): JSX.Element {
  return (
    <>
      <CommandButton
        tracker={tracker}
        command={COMMANDS.resolve}
        kind={isPrimary ? 'primary' : 'plain'}
        text={outlookOf(view.voyage).next}
      />
      <CommandButton tracker={tracker} command={COMMANDS.stepByStep} focusKey={MAIN_BUTTON} />
      <CommandButton tracker={tracker} command={COMMANDS.sailOn} />
    </>
  );
}

function FinishedButtons({ tracker, host, isPrimary }: ActionBarProps): JSX.Element {
  const items = host.menu(tracker).filter(({ whenFinished }) => whenFinished);
  return (
    <>
      {items.map(({ whenFinished, icon, disabled, run }, i) => (
        <Button
          kind={isPrimary && !i ? 'primary' : 'plain'}
          focusKey={i ? undefined : MAIN_BUTTON}
          icon={icon}
          disabled={disabled}
          onClick={run}
        >
          {whenFinished}
        </Button>
      ))}
    </>
  );
}

/** The buttons that sail the ship. Nothing above them changes height, so they stay under the pointer. */
export function ActionBar(props: ActionBarProps): JSX.Element {
  const { tracker, view } = props;
  return (
    <div class="voyage-action-bar">
      {isOver(view.voyage.state.status) ? <FinishedButtons {...props} /> : <SailingButtons {...props} />}
      <div class="voyage-action-bar-icons">
        <CommandButton tracker={tracker} command={COMMANDS.undo} kind="icon" />
        <CommandButton tracker={tracker} command={COMMANDS.redo} kind="icon" />
        <MenuButton {...props} />
      </div>
    </div>
  );
}
