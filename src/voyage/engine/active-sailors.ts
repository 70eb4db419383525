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
export function whyIdle(condition: SailorState): string | undefined {
  if (condition.fate !== 'aboard') return 'Not aboard, so makes no check.';
  return exhaustionOf(condition) >= DEADLY_EXHAUSTION ? 'At exhaustion 6, so makes no check.' : undefined;
}

export const activeSailorsOf = (setup: Setup, { crew }: State): ActiveSailor[] =>
  crew.flatMap((condition, index) => {
    const sailor = setup.crew[index];
    if (!sailor || whyIdle(condition)) return [];
    return { sailor, name: condition.name, duty: condition.duty, exhaustion: exhaustionOf(condition) };
  });

/** Keeps what is worked out from the crew for as long as nobody's condition changes. */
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
