import { resolveEvent, type ResolvedEvent, rollEvent } from '../../voyage/engine/events';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { type Marks, markOf } from './marks';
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

/** This leg's encounter, if it has one. If not, a `forewarned` navigator sees the next on the route. */
export function rollEncounter(
  config: Config,
  state: State,
  forewarned: boolean,
  marks: Marks,
  roller: Roller,
): ResolvedEvent | undefined {
  const leg = state.leg + 1;
  const foreseenLeg = Number(markOf(state, 'foreseen-leg') ?? 0);
  // A leg's own encounter happens once, though a lost ship sails for its waypoint twice.
  const own = Number(markOf(state, 'missed-leg')) === leg ? undefined : config.legs[state.leg]?.encounter;
  const { encounters } = config.setup.tables;
  const encounter =
    foreseenLeg === leg
      ? readForeseen(state)
      : own
        ? resolveEvent(own, roller, 'encounter')
        : encounters && rollEvent(encounters, roller, 'encounter');
  if (foreseenLeg > leg) return encounter;
  const next = forewarned && !encounter ? config.encounters.find((later) => later.leg > leg) : undefined;
  // It is rolled now and kept, so that what the navigator saw is what happens.
  if (next) foresee(marks, next.leg, resolveEvent(next.encounter, roller, 'encounter'));
  else if (foreseenLeg) foresee(marks);
  return encounter;
}
