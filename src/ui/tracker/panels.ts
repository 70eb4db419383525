// The panels that open beneath the tracker. Each row of PANELS gets a switch and a "Show …" command.
import { type ComponentType, h } from 'preact';
import { isGmView, type ReadyView, type ShownView } from '../../campaign/view';
import { isOver } from '../../voyage/model/entry';
import { ForecastPanel } from '../forecast/forecast-panel';
import { MapPanel } from '../prep/map/map-panel';
import type { GmPanelProps, PanelProps } from '../props';
import { LogPanel } from '../review/log-panel';
import { CrewPanel } from './crew-panel';

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly Content: ComponentType<PanelProps>;
  /** Shown in a PDF, whether it is open or not. */
  readonly printed?: boolean;
  when?(view: ShownView): boolean;
}

/** A panel that needs the GM's voyage, and so is left out of the players' view. */
const forGm = (
  Content: ComponentType<GmPanelProps>,
  when: (view: ReadyView) => boolean,
): Pick<Panel, 'Content' | 'when'> => ({
  Content: ({ tracker, view }) => (isGmView(view) ? h(Content, { tracker, view }) : null),
  when: (view) => isGmView(view) && when(view),
});

export const PANELS: readonly Panel[] = [
  { id: 'crew', title: 'Crew', icon: 'users', Content: CrewPanel, printed: true },
  { id: 'log', title: 'Log', icon: 'scroll-text', Content: LogPanel, printed: true },
  {
    id: 'forecast',
    title: 'Forecast',
    icon: 'chart-column',
    ...forGm(ForecastPanel, ({ voyage }) => !isOver(voyage.state.status)),
  },
  {
    id: 'map',
    title: 'Map',
    icon: 'map',
    ...forGm(MapPanel, ({ voyage: { setup }, readOnly }) => !!setup.map && !readOnly && !setup.days),
  },
];

export const isOffered = (panel: Panel, view: ShownView): boolean => panel.when?.(view) ?? true;
