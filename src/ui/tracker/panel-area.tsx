import type { JSX } from 'preact';
import type { TrackerController } from '../../campaign/tracker-controller';
import { Button } from '../parts/button';
import { useShell } from '../shell';
import { togglePanel } from './commands';
import { openPanels } from './device-keys';
import type { PanelHead } from './panels';

export interface Drawer extends PanelHead {
  /** Not drawn until it is open. */
  readonly content: JSX.Element;
}

const PRINTED = ['crew', 'log'];

/** A row of switches, then the open panels. The latest comes first, so that it never opens out of sight. */
export function Panels({
  tracker,
  drawers,
}: {
  readonly tracker: TrackerController;
  readonly drawers: readonly Drawer[];
}): JSX.Element {
  const { printing } = useShell();
  const openIds = printing ? PRINTED : tracker.get(openPanels);
  const open = openIds.flatMap((id) => drawers.filter((drawer) => drawer.id === id));
  return (
    <>
      {!printing && (
        <div class="voyage-switches">
          {drawers.map(({ id, title, icon }) => (
            <Button
              key={id}
              kind="quiet"
              icon={icon}
              focusKey={`panel ${id}`}
              expanded={openIds.includes(id)}
              onClick={() => togglePanel(tracker, id)}
            >
              {title}
            </Button>
          ))}
        </div>
      )}
      {open.map(({ id, title, content }) => (
        <div key={id} class="voyage-panel" data-panel={id}>
          <div class={open.length > 1 ? 'voyage-panel-title' : 'voyage-screen-reader-only'}>{title}</div>
          {content}
        </div>
      ))}
    </>
  );
}
