import { addEvent, resolveEvent, type ResolvedEvent, rollEvent } from '../../voyage/engine/events';
import type { StepResult } from '../../voyage/model/game';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { Marks, markOf } from './marks';
import type { Config } from './config';

const EFFECTS = ['days', 'hull', 'rations'] as const;

function foresee(marks: Marks, leg?: number, encounter?: ResolvedEvent): void {
  marks.set('foreseen', encounter?.text);
  marks.set('foreseen-leg', leg);
  for (const effect of EFFECTS) marks.set(`foreseen-${effect}`, encounter?.[effect] || '');
}

function readForeseen(state: State): ResolvedEvent {
  const [days, hull, rations] = EFFECTS.map((effect) => Number(markOf(state, `foreseen-${effect}`)) || 0);
  return { text: markOf(state, 'foreseen') ?? '', days, hull, rations };
}

const foreseenLegOf = (state: State): number => Number(markOf(state, 'foreseen-leg') ?? 0);

/** The encounters of legs that the GM's word passed over. Each has a label of its own, so that no other die moves. */
export function rollSkippedEncounters({ encounters }: Config, state: State, roller: Roller): ResolvedEvent[] {
  return encounters
    .filter(({ leg }) => state.legsBegun < leg && leg <= state.leg)
    .map(({ leg, encounter }) =>
      leg === foreseenLegOf(state) ? readForeseen(state) : resolveEvent(encounter, roller, `encounter:${leg}`),
    );
}

/** Adds those encounters to a word that ended the voyage, which leaves nothing ahead to foresee. */
export function addSkippedEncounters(config: Config, step: StepResult, state: State, roller: Roller): StepResult {
  const marks = new Marks(state);
  foresee(marks);
  return rollSkippedEncounters(config, state, roller).reduce(
    (played, encounter) => addEvent(played, state, encounter),
    marks.changed ? { ...step, outcome: { ...step.outcome, marks: marks.changed } } : step,
  );
}

/** This leg's encounter, if it has one. If not, a `forewarned` navigator sees the next on the route. */
export function rollEncounter(
  config: Config,
  state: State,
  forewarned: boolean,
  marks: Marks,
  roller: Roller,
): ResolvedEvent | undefined {
  const leg = state.leg + 1;
  const foreseenLeg = foreseenLegOf(state);
  // A leg's own encounter happens once, though a ship that is lost, or put back by the GM, sails the leg twice.
  const isNewLeg = leg > state.legsBegun;
  const own = isNewLeg ? config.legs[state.leg]?.encounter : undefined;
  const { encounters } = config.setup.tables;
  const encounter =
    foreseenLeg === leg && isNewLeg
      ? readForeseen(state)
      : own
        ? resolveEvent(own, roller, 'encounter')
        : encounters && rollEvent(encounters, roller, 'encounter');
  if (foreseenLeg > leg) return encounter;
  const lastBegun = Math.max(leg, state.legsBegun);
  const next = forewarned && !encounter ? config.encounters.find((later) => later.leg > lastBegun) : undefined;
  // It is rolled now and kept, so that what the navigator saw is what happens.
  if (next) foresee(marks, next.leg, resolveEvent(next.encounter, roller, 'encounter'));
  else if (foreseenLeg) foresee(marks);
  return encounter;
}
