import { dice } from '../../dice/expression';
import type { Pair } from '../../text/pairs';
import { type Aptitude, ATHLETICS, checkModifier } from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import { checkBy, type ActiveSailor } from '../../voyage/engine/crew';
import type { Check, Roll, Roller } from '../../voyage/rolling/roller';
import { capitalise, formatSigned } from '../../text/format';
import { asOptions, type Crew, bestPerception, rollCharacter } from './crew';
import { CLOSING_IN, FOG, HATCHES_DC, PIRATES, rollInSecret, STORM, type HazardId, WAVE_DC } from './tables';

/** What came of the day's event, under the keys of its facts. */
export interface Hazard {
  readonly upshot?: HazardId;
  readonly delay?: number;
  readonly halts?: boolean;
  /** Whoever fell ill, dreamed, heard the raiders, helped at the reef or held the course. */
  readonly who?: readonly string[];
  readonly dc?: number;
  readonly checks?: readonly Pair<number>[];
  readonly passive?: number;
  /** The days that pirates follow. */
  readonly trail?: number;
  readonly dream?: string;
  readonly creature?: string;
}

const STRENGTH: Aptitude = { abilities: ['str'], proficiencies: [] };

const strengthCheck = (setup: Setup, person: ActiveSailor): Check =>
  checkBy(setup, person, 'Strength', checkModifier(person.sailor, STRENGTH));

function chooseCheck(setup: Setup, person: ActiveSailor, roller: Roller): Check {
  const strength = strengthCheck(setup, person);
  const athletics = checkBy(setup, person, 'Athletics', checkModifier(person.sailor, ATHLETICS));
  const chosen = roller.choose(athletics.modifier < strength.modifier ? 'strength' : 'athletics', () => ({
    label: `hold:${person.name}`,
    title: `${person.name} holds on with`,
    options: [
      { id: 'athletics', title: `Athletics ${formatSigned(athletics.modifier)}` },
      { id: 'strength', title: `Strength ${formatSigned(strength.modifier)}` },
    ],
    unasked: athletics.modifier === strength.modifier,
  }));
  return chosen === 'strength' ? strength : athletics;
}

function holdOn(
  people: readonly ActiveSailor[],
  dc: number,
  roller: Roller,
  checkOf: (one: ActiveSailor) => Check,
): Hazard {
  if (!people.length) return {};
  const totals = roller.checks({ title: 'Stay aboard', lines: people.map(checkOf), dc });
  return { dc, checks: people.map(({ name }, index) => [name, totals[index] ?? 0]) };
}

function playHatches(setup: Setup, { characters }: Crew, roller: Roller): Hazard {
  const names = roller.select([], () => ({
    label: 'deck',
    title: 'Who goes on deck to help with the hatches?',
    options: asOptions(characters),
    unasked: !characters.length,
  }));
  const onDeck = characters.filter(({ name }) => names.includes(name));
  return holdOn(onDeck, HATCHES_DC, roller, (person) => chooseCheck(setup, person, roller));
}

function playWave(setup: Setup, { all }: Crew, roller: Roller): Hazard {
  const onDeck = all.filter(({ duty }) => duty !== 'passenger');
  return holdOn(onDeck, WAVE_DC, roller, (person) => strengthCheck(setup, person));
}

/** `awake` is the crew less those who rest, who stay below but can still fall ill. */
export function playStorm(setup: Setup, crew: Crew, awake: Crew, roller: Roller): Hazard {
  const { id: upshot, delay } = rollInSecret(roller, STORM, 'storm');
  roller.say(() => `${capitalise(upshot)}.`);
  switch (upshot) {
    case 'high seas':
      return { upshot, ...playHatches(setup, awake, roller) };
    case 'violently ill':
      return { upshot, who: rollCharacter(crew, 'Who falls ill', roller) };
    case 'huge wave':
      return { upshot, ...playWave(setup, awake, roller) };
    default:
      return { upshot, delay, halts: upshot === 'capsized' || upshot === 'whirlpool' };
  }
}

const SHADOW_DAYS: Roll = { label: 'trail', title: 'Days that they follow', dice: dice(1, 4), secret: true };

export function playPirates(crew: Crew, roller: Roller): Hazard {
  const { id: upshot } = rollInSecret(roller, PIRATES, 'pirates');
  switch (upshot) {
    case 'closing in':
      roller.say(() => 'They close in.');
      return { upshot: rollInSecret(roller, CLOSING_IN, 'confirm').id === 'they attack' ? 'attack' : 'sheered off' };
    case 'shadowed':
      return { upshot, trail: roller.roll(SHADOW_DAYS) };
    case 'night raid':
      return { upshot, ...bestPerception(crew) };
    default:
      return { upshot };
  }
}

export function playFog({ characters }: Crew, roller: Roller): Hazard {
  const { id: upshot, delay } = rollInSecret(roller, FOG, 'fog');
  if (upshot === 'course held')
    return { upshot, who: characters.filter(({ duty }) => duty === 'captain').map(({ name }) => name) };
  if (upshot !== 'reef') return { upshot, delay };
  roller.say(() => 'A reef holes the ship.');
  const carpenters = characters.filter(({ sailor }) => sailor.proficient.includes("carpenter's tools"));
  const names = carpenters.map(({ name }) => name);
  const who = roller.select(names, () => ({
    label: 'carpenters',
    title: 'Who helps to patch her? Each saves a day.',
    options: asOptions(carpenters),
    unasked: !names.length,
  }));
  return { upshot, delay: Math.max(1, delay - who.length), who };
}
