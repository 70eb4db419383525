// The panels that open beneath the tracker. Each row of PANELS gets a switch and a "Show …" command.
import type { ComponentType } from 'preact';
import type { ReadyView } from '../../campaign/view';
import { isOver } from '../../voyage/model/entry';
import { ForecastPanel } from '../forecast/forecast-panel';
import { MapPanel } from '../prep/map/map-panel';
import type { PanelProps } from '../props';
import { LogPanel } from '../review/log-panel';
import { CrewPanel } from './crew-panel';

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly Content: ComponentType<PanelProps>;
  /** Left out of the players' view. */
  readonly secret?: boolean;
  /** Shown in a PDF, whether it is open or not. */
  readonly printed?: boolean;
  when?(view: ReadyView): boolean;
}

export const PANELS: readonly Panel[] = [
  { id: 'crew', title: 'Crew', icon: 'users', Content: CrewPanel, printed: true },
  { id: 'log', title: 'Log', icon: 'scroll-text', Content: LogPanel, printed: true },
  {
    id: 'forecast',
    title: 'Forecast',
    icon: 'chart-column',
    Content: ForecastPanel,
    secret: true,
    when: ({ voyage }) => !isOver(voyage.state.status),
  },
  {
    id: 'map',
    title: 'Map',
    icon: 'map',
    Content: MapPanel,
    secret: true,
    when: ({ voyage: { setup, rules }, readOnly }) => !!setup.map && !readOnly && rules.keys.includes('route'),
  },
];

export const isOffered = (panel: Panel, view: ReadyView, forPlayers: boolean): boolean =>
  !(panel.secret && forPlayers) && (panel.when?.(view) ?? true);
