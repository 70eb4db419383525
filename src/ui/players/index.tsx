import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { useRef } from 'preact/hooks';
import { followPlayed } from '../../campaign/follow-played';
import type { TrackerController } from '../../campaign/tracker-controller';
import type { TrackerRegistry } from '../../campaign/tracker-registry';
import { type PlayersView, projectView } from '../../campaign/view';
import { waitingChoiceOf } from '../../voyage/players/project-draft';
import { Icon } from '../icon';
import { type Shell, ShellContext } from '../shell';
import { PlayersWindow } from './players-window';

/** The GM's voyage goes no further than this. While its notes cannot be read, the last picture stays up. */
function Follower({ tracker }: { readonly tracker?: TrackerController }): JSX.Element {
  const last = useRef<PlayersView>(undefined);
  const ready = tracker?.view.kind === 'ready' ? tracker.view : undefined;
  if (ready) last.current = projectView(ready);
  if (!last.current)
    return (
      <div class="voyage-window-empty">
        <Icon name="sailboat" />
        The voyage will show here once it is played.
      </div>
    );
  const choice = ready && tracker?.draft && waitingChoiceOf(ready.voyage, tracker.draft);
  return <PlayersWindow view={last.current} choice={choice} isStale={!ready && tracker?.view.kind !== 'loading'} />;
}

/** Draws the players' window, and keeps it on the voyage being played. Returns its clean-up. */
export function mountPlayersWindow(el: HTMLElement, registry: TrackerRegistry, shell: Shell): () => void {
  const tracker = signal<TrackerController>();
  const stopFollowing = followPlayed(registry, (played) => (tracker.value = played));
  // A link would open the GM's note on the players' screen.
  const withoutLinks: Shell = { ...shell, openLink: () => undefined };
  const Window = (): JSX.Element => (
    <ShellContext.Provider value={withoutLinks}>
      <div class="voyage-root voyage-window">
        <Follower tracker={tracker.value} />
      </div>
    </ShellContext.Provider>
  );
  render(<Window />, el);
  return () => {
    render(null, el);
    stopFollowing();
  };
}
