import type { JSX } from 'preact';
import { Button } from '../parts/button';
import type { PanelProps } from '../props';
import { useShell } from '../shell';
import { togglePanel } from './commands';
import { openPanels } from './device-keys';
import { isOffered, PANELS } from './panels';

/** A row of switches, then the open panels. The latest comes first, so that it never opens out of sight. */
export function PanelArea(props: PanelProps): JSX.Element {
  const { tracker, view } = props;
  const { printing } = useShell();
  const offered = PANELS.filter((panel) => isOffered(panel, view));
  const openIds = tracker.get(openPanels);
  const open = printing
    ? offered.filter(({ printed }) => printed)
    : openIds.flatMap((id) => offered.filter((panel) => panel.id === id));
  return (
    <>
      {!printing && (
        <div class="voyage-switches">
          {offered.map(({ id, title, icon }) => (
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
      {open.map(({ id, title, Content }) => (
        <div key={id} class="voyage-panel" data-panel={id}>
          <div class={open.length > 1 ? 'voyage-panel-title' : 'voyage-screen-reader-only'}>{title}</div>
          <Content {...props} />
        </div>
      ))}
    </>
  );
}
