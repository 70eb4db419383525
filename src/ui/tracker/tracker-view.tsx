import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Tracker } from '../../play/tracker';
import { Deck } from './deck';
import type { Extras } from './extras';
import { keepFocus, placeFocus } from './focus';
import { holdStill } from './hold-still';
import { playersView } from './memory';
import { Mistakes } from './troubles';

interface Props {
  readonly tracker: Tracker;
  readonly extras: Extras;
}

function Contents({ tracker, extras }: Props): JSX.Element {
  const { view } = tracker;
  switch (view.kind) {
    case 'loading':
      return <div class="voyage-frame voyage-loading voyage-hint">Reading the log…</div>;
    case 'empty':
      return <extras.Empty tracker={tracker} />;
    case 'mistakes':
      return <Mistakes tracker={tracker} mistakes={view.mistakes} remedies={view.remedies} />;
    case 'ready':
      return <Deck tracker={tracker} ready={view} forPlayers={playersView.get(tracker)} extras={extras} />;
  }
}

export function TrackerView({ tracker, extras }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const hadFocus = root.current?.matches(':focus-within') ?? false;

  useLayoutEffect(() => {
    if (!root.current) return undefined;
    const stops = [
      tracker.subscribe(redraw),
      keepFocus(tracker, { root: root.current, redraw }),
      holdStill(root.current),
    ];
    return () => stops.forEach((stop) => stop());
  }, [tracker, redraw]);

  useLayoutEffect(() => {
    if (root.current) placeFocus(root.current, hadFocus);
  });

  return (
    <div class="voyage-root" ref={root}>
      <Contents tracker={tracker} extras={extras} />
    </div>
  );
}
