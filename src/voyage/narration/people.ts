// Several people in a few words. Hands are one body, and a crowd is counted.
import { formatCount, formatList } from '../../text/format';
import type { Pair } from '../../text/pairs';
import { isHand } from '../model/sailor';

const MAX_NAMED = 4;

/** "Mira, Oru and 6 hands". */
export function formatPeople(names: readonly string[]): string {
  const characters = names.filter((name) => !isHand(name));
  const hands = names.length - characters.length;
  if (characters.length > MAX_NAMED) return `${names.length} of the crew`;
  return formatList(hands ? [...characters, hands === 1 ? 'a hand' : formatCount(hands, 'hand')] : characters);
}

/** The hands among these, if there are enough to be one body. */
export function foldedHands(names: readonly string[]): string[] {
  const hands = names.filter(isHand);
  return hands.length > 1 ? hands : [];
}

/** Each character alone, and the hands together. */
export function bodiesOf(names: readonly string[]): { names: string[]; title: string; verb: 'is' | 'are' }[] {
  const hands = foldedHands(names);
  return [
    ...names.flatMap((name) => (hands.includes(name) ? [] : { names: [name], title: name, verb: 'is' as const })),
    ...(hands.length ? [{ names: hands, title: formatPeople(hands), verb: 'are' as const }] : []),
  ];
}

/** Whether `formatPeople` names them all. */
export const areAllNamed = (names: readonly string[]): boolean => names.length <= MAX_NAMED && !names.some(isHand);

/** Each value with the names that have it, in the order met. */
export function groupByValue<Value>(pairs: readonly Pair<Value>[] = []): [Value, string[]][] {
  const groups = new Map<Value, string[]>();
  for (const [name, value] of pairs) if (!groups.get(value)?.push(name)) groups.set(value, [name]);
  return [...groups];
}
