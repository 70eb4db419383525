import type { JSX } from 'preact';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { CommandButton } from './command-button';
import { COMMANDS } from './commands';
import type { TrackerProps } from '../props';
import { requestFocus, MAIN_BUTTON } from './focus';

interface Props extends TrackerProps {
  readonly day: number;
  readonly onLeave: () => void;
}

/** Says that the tracker shows the past, and leads back. */
export function PastDayBanner({ tracker, day, onLeave }: Props): JSX.Element {
  const leave = (): void => {
    onLeave();
    requestFocus(tracker, MAIN_BUTTON);
  };
  return (
    <Alert
      icon="history"
      tone="quiet"
      buttons={
        <>
          <Button icon="arrow-right" onClick={leave}>
            Back to the present
          </Button>
          <CommandButton tracker={tracker} command={COMMANDS.note} kind="icon" />
        </>
      }
    >
      The ship as it was {day ? `on day ${day}` : 'before it sailed'}.
    </Alert>
  );
}
