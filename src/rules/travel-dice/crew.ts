import { rollWho } from '../../voyage/rolling/roll-table';
import { type Aptitude, checkModifier } from '../../voyage/model/sailor';
import type { ActiveSailor } from '../../voyage/engine/crew';
import type { Option, Roller } from '../../voyage/rolling/roller';

/** Everyone on their feet, and those of them who are characters and not hands. */
export interface Crew {
  readonly all: readonly ActiveSailor[];
  readonly characters: readonly ActiveSailor[];
}

/** A ship with no characters aboard has her hands in their place. */
export function crewOf(all: readonly ActiveSailor[]): Crew {
  const characters = all.filter(({ sailor }) => !sailor.hand);
  return { all, characters: characters.length ? characters : all };
}

export const asOptions = (people: readonly ActiveSailor[]): Option[] =>
  people.map(({ name }) => ({ id: name, title: name }));

/** One character, by a die over them as listed; nobody on an empty ship. */
export const rollCharacter = ({ characters }: Crew, title: string, roller: Roller): string[] =>
  (characters.length < 2 ? characters : [rollWho(roller, title, characters)]).map(({ name }) => name);

const PERCEPTION: Aptitude = { abilities: ['wis'], proficiencies: ['perception'] };

/** The best passive Perception among the characters, and all who have it. */
export function bestPerception({ characters }: Crew): { passive?: number; who: string[] } {
  const passives = characters.map(({ sailor }) => 10 + checkModifier(sailor, PERCEPTION).value);
  const passive = passives.length ? Math.max(...passives) : undefined;
  return { passive, who: characters.filter((_, index) => passives[index] === passive).map(({ name }) => name) };
}
