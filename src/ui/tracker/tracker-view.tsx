import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TrackerController } from '../../campaign/tracker-controller';
import { EDIT_VOYAGE, isEditing } from '../prep/form/edit-command';
import { VoyageForm } from '../prep/form/voyage-form';
import { useShell } from '../shell';
import { TrackerBody } from './tracker-body';
import type { TrackerHost } from './tracker-host';
import { manageFocus } from './focus';
import { anchorScrollToClicks } from './scroll-anchor';
import { shownViewOf } from './shown-view';
import { playersView } from './device-keys';
import { PastDays } from './past-days';
import { ErrorScreen } from './diagnostics';

interface Props {
  readonly tracker: TrackerController;
  readonly host: TrackerHost;
}

function Contents({ tracker, host }: Props): JSX.Element {
  const { view } = tracker;
  const { printing } = useShell();
  if (!printing && tracker.get(isEditing) && EDIT_VOYAGE.available(tracker))
    return <VoyageForm tracker={tracker} host={host.formHost} />;
  switch (view.kind) {
    case 'loading':
      return <div class="voyage-frame voyage-loading voyage-hint">Reading the log…</div>;
    case 'empty':
      return <VoyageForm tracker={tracker} host={host.formHost} />;
    case 'errors':
      // Only the set-up knows whether a store has been made secret since the last day.
      return (
        <>
          <ErrorScreen tracker={tracker} errors={view.errors} />
          {view.pastDays && !tracker.get(playersView) && (
            <PastDays tracker={tracker} view={view.pastDays} host={host} />
          )}
        </>
      );
    case 'ready':
      return <TrackerBody tracker={tracker} view={shownViewOf(tracker, view)} gmVoyage={view.voyage} host={host} />;
  }
}

export function TrackerView({ tracker, host }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (root.current ? manageFocus(tracker, root.current) : undefined), [tracker]);
  useLayoutEffect(() => (root.current ? anchorScrollToClicks(root.current) : undefined), []);
  return (
    <div class="voyage-root" ref={root}>
      <Contents tracker={tracker} host={host} />
    </div>
  );
}
