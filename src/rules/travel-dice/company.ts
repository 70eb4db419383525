import { rollWho } from '../../voyage/rolling/roll-table';
import type { Role } from '../../voyage/model/rule-set';
import { type Aptitude, checkModifier } from '../../voyage/model/sailor';
import type { ActiveSailor } from '../../voyage/engine/active-sailors';
import type { Option, Roller } from '../../voyage/rolling/roller';

export const ROLES: Readonly<Record<string, Role>> = {
  captain: { title: 'Captain', shared: false, help: 'One of the crew, who holds the course in fog.' },
  crew: {
    title: 'Crew',
    // These rules have no duties, so a crew copied from other rules needs no editing.
    aliases:
      'sailor deck-hand mate engineer navigator cook watch doctor chaplain lookout bosun pilot carpenter rigger quartermaster surgeon other'.split(
        ' ',
      ),
    shared: true,
    help: 'Works the ship, and is on deck when a huge wave strikes.',
  },
  passenger: { title: 'Passenger', shared: true, help: 'Is below when a huge wave strikes.' },
};

/** Everyone on their feet, and those of them who are characters and not hands. */
export interface Company {
  readonly all: readonly ActiveSailor[];
  readonly characters: readonly ActiveSailor[];
}

/** A ship with no characters aboard has her hands in their place. */
export function companyOf(all: readonly ActiveSailor[]): Company {
  const characters = all.filter(({ sailor }) => !sailor.hand);
  return { all, characters: characters.length ? characters : all };
}

export const asOptions = (people: readonly ActiveSailor[]): Option[] =>
  people.map(({ name }) => ({ id: name, title: name }));

/** One character, by a die over them as listed; nobody on an empty ship. */
export const rollCharacter = ({ characters }: Company, title: string, table: Roller): string[] =>
  (characters.length < 2 ? characters : [rollWho(table, title, characters)]).map(({ name }) => name);

const PERCEPTION: Aptitude = { abilities: ['wis'], proficiencies: ['perception'] };

/** The best passive Perception among the characters, and all who have it. */
export function keenestEars({ characters }: Company): { passive?: number; who: string[] } {
  const passives = characters.map(({ sailor }) => 10 + checkModifier(sailor, PERCEPTION).value);
  const passive = passives.length ? Math.max(...passives) : undefined;
  return { passive, who: characters.filter((_, index) => passives[index] === passive).map(({ name }) => name) };
}
