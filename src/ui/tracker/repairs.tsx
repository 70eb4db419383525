import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TrackerController } from '../../campaign/tracker-controller';
import type { Repair } from '../../note/diagnostic';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { playersView } from './device-keys';
import { GmDetails } from './gm-details';

interface Props {
  readonly tracker: TrackerController;
  readonly repairs: readonly Repair[];
}

/** Fixes to choose from. One that has a preview shows it, and waits to be confirmed. */
export function Repairs({ tracker, repairs }: Props): JSX.Element | null {
  const [asked, setAsked] = useState<Repair>();
  // If the note changes meanwhile, so does the preview, and the GM must see the new one.
  const previewed = repairs.find(({ label, preview }) => label === asked?.label && preview === asked.preview);
  const run = (repair: Repair): void => {
    setAsked(undefined);
    void tracker.repair(repair);
  };
  if (!repairs.length) return null;
  return (
    <div class="voyage-repairs">
      <div class="voyage-buttons">
        {repairs.map((repair) => (
          <Button
            expanded={repair.preview === undefined ? undefined : repair === previewed}
            onClick={() => (repair.preview === undefined ? run(repair) : setAsked(repair))}
          >
            {repair.label}
          </Button>
        ))}
      </div>
      {previewed && (
        <>
          <GmDetails tracker={tracker}>
            <div class="voyage-quote">{previewed.preview}</div>
          </GmDetails>
          <div class="voyage-buttons">
            <Button kind="primary" onClick={() => run(previewed)}>
              Confirm
            </Button>
            <Button onClick={() => setAsked(undefined)}>Cancel</Button>
          </div>
        </>
      )}
    </div>
  );
}

/** Offers to undo the last repair, until the voyage is played on. */
export function LastRepair({ tracker }: Pick<Props, 'tracker'>): JSX.Element | null {
  const { lastRepair } = tracker;
  if (!lastRepair) return null;
  const undo = (
    <Button icon="undo-2" onClick={() => tracker.undoRepair()}>
      Undo the repair
    </Button>
  );
  return (
    <Alert icon="wrench" tone="quiet" buttons={undo}>
      {tracker.get(playersView) ? 'You made a repair.' : `You chose “${lastRepair.label}”.`}
    </Alert>
  );
}
