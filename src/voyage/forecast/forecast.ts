import { streamOfFaces } from '../../dice/faces';
import { AutoRoller } from '../rolling/auto-roller';
import { readsRations, Run, withAllAboard, withEndlessRations } from './run';
import { countIn, type Tally } from './tally';
import type { Risk } from '../model/rule-set';
import { SUPPLIES } from '../model/ship';
import { dayOf, type State } from '../model/state';
import { isBuiltIn, openStores, type Store } from '../model/stores';
import { canSail } from '../engine/steps';
import type { Voyage } from '../model/voyage';

export const RUNS = 10_000;

/** Never the voyage's seed, so nothing is given away; always the same, so figures move only when the voyage does. */
export const SEED = 0x5ea5a11;

/**
 * Tracking rations changes play, as dice that would save the hull go to save the food. So where they are not tracked,
 * one run in this many is followed by another that tracks them and counts for nothing else.
 */
const RUNS_PER_RATIONS_RUN = 4;

/** Ten steps for each planned day and each leg, in whole thousands. */
const mostStepsOf = ({ game, setup }: Voyage): number =>
  1000 * Math.min(50, Math.ceil((game.plannedDays + setup.route.length) / 100) || 1);

/** One of the GM's own stores: what each run that ended had left, and in how many it was ever low. */
export interface StoreForecast {
  readonly store: Store;
  readonly ends: Tally;
  readonly lowRuns: number;
}

/** What the runs so far came to. */
export interface Forecast {
  readonly runs: number;
  readonly isDone: boolean;
  /** The runs that were given up after `mostSteps`. */
  readonly unfinished: number;
  readonly mostSteps: number;
  /** How many runs met each risk. */
  readonly risks: ReadonlyMap<Risk, number>;
  /** Hull lost from now on. */
  readonly damage: Tally;
  /** These three are of the runs that arrive: the day number, the rations needed, and the place in `SUPPLIES`. */
  readonly arrivals: Tally;
  readonly rations: Tally;
  readonly supplies: Tally;
  /** Those that are not secret. */
  readonly stores: readonly StoreForecast[];
}

/** Plays the rest of a voyage over and over, with the Auto choices. */
export class Forecaster {
  runs = 0;
  private unfinished = 0;
  private readonly mostSteps: number;
  private readonly risks = new Map<Risk, number>();
  private readonly damage = new Map<number, number>();
  private readonly arrivals = new Map<number, number>();
  private readonly rations = new Map<number, number>();
  private readonly supplies = new Map<number, number>();
  private readonly watched: readonly Store[];
  private readonly ends = new Map<Store, Map<number, number>>();
  private readonly lowRuns = new Map<Store, number>();
  private readonly hasEndlessRations: boolean;
  private readonly roller = new AutoRoller(streamOfFaces(SEED));
  private readonly start: State;
  private readonly rationsStart?: State;
  private run: Run;

  constructor(
    private readonly voyage: Voyage,
    private readonly wanted = RUNS,
  ) {
    const state = withAllAboard(voyage.state);
    const isTracked = state.rations !== null;
    this.hasEndlessRations = !readsRations(voyage.setup);
    this.start = isTracked && this.hasEndlessRations ? withEndlessRations(state) : state;
    if (!isTracked && voyage.rules.keys.includes('rations')) this.rationsStart = withEndlessRations(state);
    this.mostSteps = mostStepsOf(voyage);
    this.watched = openStores(state.plan).filter(({ name }) => !isBuiltIn(name));
    for (const store of this.watched) this.ends.set(store, new Map());
    this.run = new Run(this.start, this.watched);
  }

  get isDone(): boolean {
    return this.runs >= this.wanted;
  }

  /** A copy, which later steps leave alone. */
  get forecast(): Forecast {
    return {
      runs: this.runs,
      isDone: this.isDone,
      unfinished: this.unfinished,
      mostSteps: this.mostSteps,
      risks: new Map(this.risks),
      damage: new Map(this.damage),
      arrivals: new Map(this.arrivals),
      rations: new Map(this.rations),
      supplies: new Map(this.supplies),
      stores: [...this.ends].map(([store, ends]) => ({
        store,
        ends: new Map(ends),
        lowRuns: this.lowRuns.get(store) ?? 0,
      })),
    };
  }

  /** Plays up to this many steps. A run can stop halfway, and go on at the next call. */
  play(steps: number): void {
    for (; steps > 0 && !this.isDone; steps--) {
      const { run, rationsStart } = this;
      if (canSail(run.state) && run.steps < this.mostSteps) run.step(this.voyage, this.roller);
      else {
        this.count(run);
        const isDue = rationsStart && !run.forRations && this.runs % RUNS_PER_RATIONS_RUN === 1;
        this.run = isDue ? new Run(rationsStart, [], true) : new Run(this.start, this.watched);
      }
    }
  }

  private count({ state, damage, rations, risks, lowStores, forRations }: Run): void {
    const { status, supplies } = state;
    if (status === 'arrived' && state.rations !== null && this.hasEndlessRations) countIn(this.rations, rations);
    if (forRations) return;
    this.runs++;
    countIn(this.damage, damage);
    if (status === 'arrived') {
      countIn(this.arrivals, dayOf(state.elapsed));
      if (supplies) countIn(this.supplies, SUPPLIES.indexOf(supplies));
    } else if (status === 'wrecked' || status === 'halted') risks.add(status);
    else this.unfinished++;
    if (damage) risks.add('damage');
    if (this.hasEndlessRations && rations > (this.voyage.state.rations ?? Infinity)) risks.add('hunger');
    for (const risk of risks) countIn(this.risks, risk);
    if (!canSail(state)) for (const [{ name }, ends] of this.ends) countIn(ends, state.stores.get(name) ?? 0);
    for (const store of lowStores) countIn(this.lowRuns, store);
  }
}

/** A whole forecast at once, where there is no editor to keep waiting. */
export function forecastOf(voyage: Voyage, runs?: number): Forecast {
  const forecaster = new Forecaster(voyage, runs);
  forecaster.play(Infinity);
  return forecaster.forecast;
}

export const chanceOf = ({ risks, runs }: Forecast, risk: Risk): number => (risks.get(risk) ?? 0) / runs;
