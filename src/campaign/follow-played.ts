import { effect, untracked } from '@preact/signals';
import { blockNameOf } from './device/played-block';
import type { TrackerController } from './tracker-controller';
import type { TrackerRegistry } from './tracker-registry';

/**
 * Holds the controller of the block being played, whether its note is open or not, and finds the block again after each
 * edit. `onTracker` gets nothing while there is no such block. Returns its clean-up.
 */
export function followPlayed(registry: TrackerRegistry, onTracker: (tracker?: TrackerController) => void): () => void {
  let held: TrackerController | undefined;
  let latest = 0;

  function hold(tracker?: TrackerController): void {
    if (held) registry.close(held);
    onTracker((held = tracker));
  }

  async function findBlock(path: string, name: string): Promise<void> {
    const turn = ++latest;
    const note = await registry.cache.read(path).catch(() => undefined);
    if (turn !== latest) return;
    const block = note?.blocks.find(({ identity }) => !identity.empty && blockNameOf(identity) === name);
    hold(block && registry.open(path, block.source));
  }

  const stop = effect(() => {
    const played = registry.played.value;
    if (played) untracked(() => void findBlock(played.path, played.name));
  });
  return () => {
    stop();
    latest++;
    hold();
  };
}
