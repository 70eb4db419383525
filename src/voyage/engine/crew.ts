import { DEADLY_EXHAUSTION, type Modifier, type Sailor, withExhaustion } from '../model/sailor';
import type { Setup } from '../model/setup';
import { type SailorState, exhaustionOf, type State } from '../model/state';
import type { Check } from '../rolling/roller';

/** Someone who is aboard and on their feet. */
export interface ActiveSailor {
  readonly sailor: Sailor;
  readonly name: string;
  readonly duty: string;
  readonly exhaustion: number;
}

/** Why someone can roll nothing, if they cannot. */
export function whyIdle(person: SailorState): string | undefined {
  if (person.fate !== 'aboard') return 'Not aboard, so makes no check.';
  return exhaustionOf(person) >= DEADLY_EXHAUSTION ? 'At exhaustion 6, so makes no check.' : undefined;
}

export const activeSailorsOf = (setup: Setup, { crew }: State, resting?: readonly string[]): ActiveSailor[] =>
  crew.flatMap((person, index) => {
    const sailor = person.recruit ?? setup.crew[index];
    if (!sailor || whyIdle(person) || resting?.includes(person.name)) return [];
    return { sailor, name: person.name, duty: person.duty, exhaustion: exhaustionOf(person) };
  });

/** Keeps what is worked out from the crew for as long as nobody's state changes. */
export function memoiseByCrew<Value>(work: (state: State) => Value): (state: State) => Value {
  let known: { readonly crew: State['crew']; readonly value: Value } | undefined;
  return (state) => {
    if (known?.crew !== state.crew) known = { crew: state.crew, value: work(state) };
    return known.value;
  };
}

export const checkBy = (
  setup: Setup,
  { sailor, name, exhaustion }: ActiveSailor,
  what: string,
  modifier: Modifier,
): Check => ({
  label: `check:${name}`,
  title: `${name}: ${what}`,
  unasked: sailor.hand,
  ...withExhaustion(modifier, 'check', setup.exhaustion, exhaustion),
});
