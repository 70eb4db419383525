import type { Ability } from '../../voyage/model/proficiencies';

export interface Illness {
  readonly id: string;
  /** "Oru is …". */
  readonly adjective: string;
  /** Checks and saves with these fail outright. */
  readonly blocks: readonly Ability[];
}

/** Rows 1 to 3 of the d4. A 4 is lack of sleep, which brings two of them. */
export const ILLNESSES: readonly [Illness, Illness, Illness] = [
  { id: 'seasickness', adjective: 'seasick', blocks: ['dex', 'cha'] },
  { id: 'malnutrition', adjective: 'malnourished', blocks: ['str', 'int'] },
  { id: 'dehydration', adjective: 'dehydrated', blocks: ['con', 'wis'] },
];

export const SUNSTROKE = ILLNESSES[2];

export const illnessNamed = (id: string): Illness | undefined => ILLNESSES.find((illness) => illness.id === id);
