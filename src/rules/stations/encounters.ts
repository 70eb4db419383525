import { type EventPreview, playEvent, previewEvent } from '../../voyage/engine/tables/play';
import type { StepContext } from '../../voyage/engine/tables/running-step';
import { isOnCourse } from '../../voyage/model/course';
import type { StepResult } from '../../voyage/model/game';
import { routeLegsBefore } from '../../voyage/model/route';
import type { State } from '../../voyage/model/state';
import { type Effect, eventCalling, type GmEvent } from '../../voyage/model/tables';
import { Marks, markOf } from './marks';
import { type Config, routeLegNumber } from './config';

const FIXED_EFFECTS = ['hull', 'rations', 'days'] as const;
const NO_ROLLS = 'none';

/** What the effects add up to, if each is a fixed change to one of `FIXED_EFFECTS`. */
function sumFixed(effects: readonly Effect[]): Map<string, number> | undefined {
  const sums = new Map<string, number>(FIXED_EFFECTS.map((name) => [name, 0]));
  for (const effect of effects) {
    if (effect.type !== 'store' && effect.type !== 'days') return undefined;
    const name = effect.type === 'store' ? effect.name : effect.type;
    const [sum, [size, another]] = [sums.get(name), effect.amount.flat()];
    if (sum === undefined || effect.sign === '=' || typeof size !== 'number' || another !== undefined) return undefined;
    sums.set(name, sum + effect.sign * size);
  }
  return sums;
}

/** An encounter that is wholly known is kept whole, so that no edit changes it. Of any other, the rolls are kept. */
function foresee(state: State, leg?: number, seen?: EventPreview): Marks {
  const marks = new Marks(state);
  const fixed = seen?.effects && sumFixed(seen.effects);
  marks.set('foreseen', seen?.text);
  marks.set('foreseen-leg', leg);
  marks.set('foreseen-rolls', seen && !fixed ? seen.totals.join(' ') || NO_ROLLS : '');
  for (const effect of FIXED_EFFECTS) marks.set(`foreseen-${effect}`, fixed?.get(effect) || '');
  return marks;
}

const foreseenLegOf = (state: State): number => Number(markOf(state, 'foreseen-leg') ?? 0);

function readForeseen(state: State): GmEvent {
  const effects = FIXED_EFFECTS.map((name): Effect => {
    const change = Number(markOf(state, `foreseen-${name}`)) || 0;
    const size = { sign: change < 0 ? -1 : 1, amount: [[Math.abs(change)]] } as const;
    return name === 'days' ? { type: name, ...size } : { type: 'store', name, ...size };
  });
  return { title: '', parts: [markOf(state, 'foreseen') ?? '', ...effects], dice: [] };
}

export interface Encounter {
  readonly event: GmEvent;
  readonly label: string;
  readonly foreseen?: readonly number[];
}

/** A leg's own encounter, with what the navigator saw of it. */
function encounterOn(leg: number, event: GmEvent | undefined, label: string, state: State): Encounter | undefined {
  if (leg !== foreseenLegOf(state)) return event && { event, label };
  const rolls = markOf(state, 'foreseen-rolls');
  if (rolls === undefined) return { event: readForeseen(state), label };
  return event && { event, label, foreseen: rolls.match(/-?\d+/g)?.map(Number) };
}

/** The encounters of legs that the GM's word passed over. Each has a label of its own, so that no other die moves. */
const skippedEncounters = ({ encounters }: Config, state: State): Encounter[] =>
  encounters
    .filter(
      ({ leg }) =>
        state.legsBegun < leg && leg <= routeLegsBefore(state.waypoints, state.leg) && isOnCourse(state, leg - 1),
    )
    .flatMap(({ leg, encounter }) => encounterOn(leg, encounter, `encounter:${leg}`, state) ?? []);

/** Those that were passed over, and this leg's if it has one. */
export function encountersDue(config: Config, state: State): { skipped: Encounter[]; own?: Encounter } {
  const leg = routeLegNumber(state);
  const table = config.setup.tables.encounters;
  // A leg's own encounter happens once, though a ship that is lost, or put back by the GM, sails the leg twice.
  const own = leg > state.legsBegun ? encounterOn(leg, config.legs[leg - 1]?.encounter, 'encounter', state) : undefined;
  return {
    skipped: skippedEncounters(config, state),
    own: own ?? (table && { event: eventCalling(table), label: 'encounter' }),
  };
}

export const playEncounters = (step: StepResult, encounters: readonly Encounter[], context: StepContext): StepResult =>
  encounters.reduce((played, encounter) => playEvent(played, encounter.event, context, encounter), step);

/** Adds those passed over to a word that ended the voyage, which leaves nothing ahead to foresee. */
export const addSkippedEncounters = (config: Config, step: StepResult, context: StepContext): StepResult =>
  playEncounters(foresee(context.before).addTo(step), skippedEncounters(config, context.before), context);

/** A navigator who `looksAhead` sees the next encounter on the route. What was foreseen before is dropped once it is met. */
export function addForesight(config: Config, step: StepResult, looksAhead: boolean, context: StepContext): StepResult {
  const { before } = context;
  const leg = routeLegNumber(before);
  const foreseenLeg = foreseenLegOf(before);
  if (foreseenLeg > leg && isOnCourse(before, foreseenLeg - 1)) return step;
  const lastBegun = Math.max(leg, before.legsBegun);
  const next = looksAhead
    ? config.encounters.find((later) => later.leg > lastBegun && isOnCourse(before, later.leg - 1))
    : undefined;
  // It is rolled now and kept, so that what the navigator saw is what happens.
  if (next) return foresee(before, next.leg, previewEvent(step, next.encounter, context, 'encounter')).addTo(step);
  return foreseenLeg ? foresee(before).addTo(step) : step;
}
