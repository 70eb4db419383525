import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TrackerController } from '../../campaign/tracker-controller';
import { Deck } from './deck';
import type { Extras } from './extras';
import { manageFocus } from './focus';
import { holdStill } from './hold-still';
import { playersView } from './device-keys';
import { Mistakes } from './diagnostics';

interface Props {
  readonly tracker: TrackerController;
  readonly extras: Extras;
}

function Contents({ tracker, extras }: Props): JSX.Element {
  const { view } = tracker;
  switch (view.kind) {
    case 'loading':
      return <div class="voyage-frame voyage-loading voyage-hint">Reading the log…</div>;
    case 'empty':
      return <extras.Empty tracker={tracker} />;
    case 'errors':
      return <Mistakes tracker={tracker} mistakes={view.errors} />;
    case 'ready':
      return <Deck tracker={tracker} ready={view} forPlayers={tracker.get(playersView)} extras={extras} />;
  }
}

export function TrackerView({ tracker, extras }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (root.current ? manageFocus(tracker, root.current) : undefined), [tracker]);
  useLayoutEffect(() => (root.current ? holdStill(root.current) : undefined), []);
  return (
    <div class="voyage-root" ref={root}>
      <Contents tracker={tracker} extras={extras} />
    </div>
  );
}
