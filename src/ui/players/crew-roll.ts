import { formatCount } from '../../text/format';
import type { PlayersVoyage } from '../../voyage/model/shown-voyage';
import { foldedHands } from '../../voyage/narration/people';
import { chipsOf, countChips } from '../tracker/crew-panel';

export interface CrewRollLine {
  readonly name: string;
  readonly duty: string;
  readonly troubles: ReturnType<typeof chipsOf>;
}

/** A line for each character, and one for all the hands. */
export function crewRollOf({ rules, state }: PlayersVoyage): CrewRollLine[] {
  const folded = foldedHands(state.crew.map(({ name }) => name));
  const hands = state.crew.filter(({ name }) => folded.includes(name));
  const lines = state.crew
    .filter((one) => !hands.includes(one))
    .map((one) => ({
      name: one.name,
      duty: one.fate === 'aboard' ? (rules.roles[one.duty]?.title ?? one.duty) : '',
      troubles: chipsOf(one, state),
    }));
  const body = { name: formatCount(hands.length, 'hand'), duty: '', troubles: countChips(hands) };
  return hands.length ? [...lines, body] : lines;
}
