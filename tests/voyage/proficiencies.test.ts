import { expect, it } from 'vitest';
import { abilityNamed, canonicalName, isOtherProficiency, PROFICIENCIES } from '../../src/voyage/model/proficiencies';

it('knows each proficiency by its own name', () => {
  expect(PROFICIENCIES.map((name) => canonicalName(name.toUpperCase()))).toEqual(PROFICIENCIES);
});

it.each([
  ['Animal-Handling', 'animal handling'],
  ['Cartography Tools', "cartographer's tools"],
  ['cook’s tools', "cook's utensils"],
  ['Vehicles (water)', 'water vehicles'],
  ['Spyglass', 'Spyglass'],
])('calls %s %s', (typed, name) => {
  expect(canonicalName(typed)).toBe(name);
});

it('tells proficiencies that no rule asks about from slips', () => {
  expect(["Painter's supplies", 'martial weapons', 'Rogue', 'Elvish', 'land vehicles'].every(isOtherProficiency)).toBe(
    true,
  );
  expect(['perseption', 'boats'].some(isOtherProficiency)).toBe(false);
});

it('knows abilities in short and in full', () => {
  expect(['WIS', 'Constitution', 'intimidation'].map(abilityNamed)).toEqual(['wis', 'con', undefined]);
});
