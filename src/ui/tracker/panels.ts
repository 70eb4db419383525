import type { ReadyView } from '../../campaign/view';
import { isOver } from '../../voyage/model/entry';

/** What a panel's switch and its command have in common. */
export interface PanelHead {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  /** Left out of the players' view. */
  readonly secret?: boolean;
  when?(view: ReadyView): boolean;
}

export const PANEL_HEADS = {
  crew: { id: 'crew', title: 'Crew', icon: 'users' },
  log: { id: 'log', title: 'Log', icon: 'scroll-text' },
  forecast: {
    id: 'forecast',
    title: 'Forecast',
    icon: 'chart-column',
    secret: true,
    when: ({ voyage }) => !isOver(voyage.state.status),
  },
  map: {
    id: 'map',
    title: 'Map',
    icon: 'map',
    secret: true,
    when: ({ voyage: { setup, rules }, readOnly }) => !!setup.map && !readOnly && rules.keys.includes('route'),
  },
} satisfies Record<string, PanelHead>;

export const isOffered = (head: PanelHead, view: ReadyView, forPlayers: boolean): boolean =>
  !(head.secret && forPlayers) && (head.when?.(view) ?? true);
