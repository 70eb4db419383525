import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TrackerController } from '../../campaign/tracker-controller';
import { Button } from '../parts/button';
import { playersView } from './device-keys';

interface Props {
  readonly tracker: TrackerController;
  readonly children: ComponentChildren;
}

function OnRequest({ children }: Pick<Props, 'children'>): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  if (isAsked) return <>{children}</>;
  return (
    <div class="voyage-buttons">
      <Button icon="eye" onClick={() => setAsked(true)}>
        Show here
      </Button>
      <span class="voyage-hint">The details are hidden in the players' view.</span>
    </div>
  );
}

/** Text that may quote the GM's notes. The players' view holds it back until the GM asks. */
export const GmDetails = ({ tracker, children }: Props): JSX.Element =>
  tracker.get(playersView) ? <OnRequest>{children}</OnRequest> : <>{children}</>;
