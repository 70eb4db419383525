import type { Answers } from './answers';

/** One step's dice and choices, written down. */
export interface Script {
  /** Faces by label, in the order rolled. The seed supplies the rest. */
  readonly rolls?: Readonly<Record<string, readonly number[]>>;
  /** By label, or by the part of a label before its colon. A list is used up one choice at a time; one id holds for all. */
  readonly choices?: Readonly<Record<string, string | readonly string[]>>;
}

export function answersFromScript({ rolls = {}, choices = {} }: Script): Answers {
  const faces = new Map(Object.entries(rolls).map(([label, list]) => [label, [...list]]));
  const picks = new Map(
    Object.entries(choices).map(([label, ids]) => [label, typeof ids === 'string' ? ids : [...ids]]),
  );
  return (question) => {
    if (question.type === 'roll' || question.type === 'check') {
      const count = question.type === 'roll' ? question.dice.sides.length : question.edge === 'flat' ? 1 : 2;
      return { faces: faces.get(question.label)?.splice(0, count) };
    }
    const ids = picks.get(question.label) ?? picks.get(question.label.split(':')[0] ?? '');
    if (ids === undefined) return undefined;
    if (typeof ids === 'string') return { picked: [ids] };
    if (question.type !== 'choice') return { picked: ids };
    // A choice that the rules do not offer, such as a re-roll that would kill, is passed over.
    const offered = ids.findIndex((id) => question.options.some((option) => option.id === id));
    return { picked: offered < 0 ? [] : ids.splice(0, offered + 1).slice(-1) };
  };
}
