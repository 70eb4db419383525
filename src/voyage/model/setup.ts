import type { Calendar } from './calendar';
import type { Amount } from './amount';
import type { PlannedStore } from './entry';
import type { RawValue } from './fields';
import type { Placement } from './placement';
import type { Point } from './route';
import type { Scale } from '../../text/quantities';
import type { Aptitude, ExhaustionRule, Sailor } from './sailor';
import type { Ship, Supplies } from './ship';
import type { ConditionalTable, EventTable, GmEvent } from './tables';

export const LIMITS = {
  takes: 20,
  blockBytes: 100_000,
  sailors: 200,
  legs: 500,
  places: 1000,
  entries: 2000,
  stores: 50,
} as const;

/** Text or a link. `link` is what stood between the brackets, before any `|`. */
export interface NameOrLink {
  readonly text: string;
  readonly link?: string;
}

/** A named point: in km from the voyage's start, or on a `SeaMap` in its pixels. */
export interface Place extends NameOrLink, Point {}

/** Where the wind blows from, in degrees: one point, or a rose of weights in the order written. */
export type Wind = readonly { readonly from: number; readonly weight: number }[];

/** Happens once at the given day, km made good or leg (from 0), or on any step if none is given; by `chance`, 0 to 1. */
export interface ScheduledEvent extends GmEvent {
  readonly day?: number;
  readonly km?: number;
  readonly leg?: number;
  readonly chance: number;
  /** It plays a When table, whose rows say when they happen. */
  readonly isWhenTable?: boolean;
}

export interface Leg {
  readonly to?: NameOrLink;
  readonly km: number;
  readonly heading?: number;
  readonly wind?: Wind;
  readonly dc?: number;
  readonly port: boolean;
  /** A loose key. */
  readonly region?: string;
  readonly encounter?: GmEvent;
  readonly nearby: readonly NameOrLink[];
}

/** Day 1 of the voyage. `month` and `day` count from 1; without a calendar the date is an ordinary one. */
export interface Departure {
  readonly year?: number;
  readonly month: number;
  readonly day: number;
  /** What followed the year, such as "DR". */
  readonly era?: string;
  readonly calendar?: Calendar;
}

/** The GM's map. Positions on it are in the image's own pixels. */
export interface SeaMap {
  /** The image's path in the vault. */
  readonly image: string;
  /** Absent until the route has been laid on the map. */
  readonly placement?: Placement;
  /** The width and height that a Leaflet block stretches the image to. They then count as its pixels. */
  readonly size?: Point;
  /** What a Leaflet block gives, even before the route is laid. */
  readonly leaflet?: { readonly kmPerPixel: number; readonly markers: readonly Place[] };
}

/** One of the GM's own stores. */
export interface StoreSetup extends PlannedStore {
  /** Added for each day at sea. */
  readonly daily?: Amount;
}

/** The note that holds the GM's own rules. Its stores and actions are among the set-up's. */
export interface RuleNote {
  /** By its whole path, so that the next voyage can follow it from any folder. */
  readonly link: string;
  /** Km a day. */
  readonly pace?: number;
  readonly roles: Readonly<Partial<Record<string, { readonly check?: Aptitude }>>>;
  readonly eachDay: GmEvent;
}

/** A voyage as the block and the notes it links to describe it now. */
export interface Setup {
  readonly name?: string;
  readonly rules: string;
  readonly ruleNote?: RuleNote;
  readonly from?: NameOrLink;
  readonly to?: NameOrLink;
  /** One leg for a plain `distance`; none when the voyage is counted in `days`. */
  readonly route: readonly Leg[];
  readonly days?: number;
  readonly scale: Scale;
  readonly ship: Ship;
  /** As listed, then the hands. */
  readonly crew: readonly Sailor[];
  readonly rations?: number;
  /** The GM's own. */
  readonly stores: readonly StoreSetup[];
  /** Present, by default a d12, exactly when the rule set takes the `supplies` key. */
  readonly supplies?: Supplies;
  readonly wind?: Wind;
  readonly exhaustion: ExhaustionRule;
  /** The rule set's own house rules by their proper keys, already checked against its fields. */
  readonly house: Readonly<Record<string, RawValue>>;
  readonly seed?: string;
  readonly departs?: Departure;
  readonly events: readonly ScheduledEvent[];
  /** A Choice table, each of whose rows the players may take between steps. */
  readonly actions?: ConditionalTable;
  /** By the keys of the rule set's `tables`. */
  readonly tables: Readonly<Partial<Record<string, EventTable>>>;
  /** An event or a table reads or sets the rations. */
  readonly usesRations?: boolean;
  readonly map?: SeaMap;
  /** The map's places, in km from the start. None until the start is on the map. */
  readonly places: readonly Place[];
}
