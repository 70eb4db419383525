// The notes that the form can write into the vault for the GM to change.
import lifeAboard from './Life aboard.md?raw';
import officersAndCrew from './Officers and crew.md?raw';
import oldSchoolSeas from './Old-school seas.md?raw';
import plainSailing from './Plain sailing.md?raw';

export interface ReadyMadeNote {
  readonly title: string;
  readonly summary: string;
  readonly text: string;
}

export const READY_MADE_RULES: readonly ReadyMadeNote[] = [
  { title: 'Plain sailing', summary: 'Pace, weather and sightings, with no roles or checks.', text: plainSailing },
  {
    title: 'Officers and crew',
    summary: "Officers' checks against hazards, with morale, wages and mutiny.",
    text: officersAndCrew,
  },
  { title: 'Old-school seas', summary: 'A wind roll, getting lost, water and encounters.', text: oldSchoolSeas },
];

export const LIFE_ABOARD: ReadyMadeNote = {
  title: 'Life aboard',
  summary: 'Sightings, scenes and actions, for any rules.',
  text: lifeAboard,
};
