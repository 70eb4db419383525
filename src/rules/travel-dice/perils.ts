import { dice } from '../../dice/expression';
import type { Pair } from '../../text/pairs';
import { type Aptitude, ATHLETICS, checkModifier } from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import { checkBy, type ActiveSailor } from '../../voyage/engine/active-sailors';
import type { Check, Roll, Roller } from '../../voyage/rolling/roller';
import { capitalise, formatSigned } from '../../text/format';
import { asOptions, type Company, keenestEars, rollCharacter } from './company';
import { CLOSING_IN, FOG, HATCHES_DC, PIRATES, rollInSecret, STORM, type Upshot, WAVE_DC } from './tables';

/** What came of one of the day's events. */
export interface Befell {
  readonly upshot?: Upshot;
  readonly delay?: number;
  readonly halts?: boolean;
  /** Whoever fell ill, dreamed, heard the raiders, helped at the reef or held the course. */
  readonly who?: readonly string[];
  readonly dc?: number;
  readonly checks?: readonly Pair<number>[];
  readonly passive?: number;
  readonly trail?: number;
  readonly dream?: string;
  readonly creature?: string;
}

const STRENGTH: Aptitude = { abilities: ['str'], proficiencies: [] };

const strengthCheck = (setup: Setup, mate: ActiveSailor): Check =>
  checkBy(setup, mate, 'Strength', checkModifier(mate.sailor, STRENGTH));

function athleticsOrStrength(setup: Setup, mate: ActiveSailor, table: Roller): Check {
  const strength = strengthCheck(setup, mate);
  const athletics = checkBy(setup, mate, 'Athletics', checkModifier(mate.sailor, ATHLETICS));
  const chosen = table.choose(athletics.modifier < strength.modifier ? 'strength' : 'athletics', () => ({
    label: `hold:${mate.name}`,
    title: `${mate.name} holds on with`,
    options: [
      { id: 'athletics', title: `Athletics ${formatSigned(athletics.modifier)}` },
      { id: 'strength', title: `Strength ${formatSigned(strength.modifier)}` },
    ],
    unasked: athletics.modifier === strength.modifier,
  }));
  return chosen === 'strength' ? strength : athletics;
}

function holdOn(people: readonly ActiveSailor[], lines: readonly Check[], dc: number, table: Roller): Befell {
  if (!lines.length) return {};
  const totals = table.checks({ title: 'Stay aboard', lines, dc });
  return { dc, checks: people.map(({ name }, index) => [name, totals[index] ?? 0]) };
}

function hatches(setup: Setup, { characters }: Company, table: Roller): Befell {
  const names = table.select([], () => ({
    label: 'deck',
    title: 'Who goes on deck to help with the hatches?',
    options: asOptions(characters),
    unasked: !characters.length,
  }));
  const onDeck = characters.filter(({ name }) => names.includes(name));
  return holdOn(
    onDeck,
    onDeck.map((mate) => athleticsOrStrength(setup, mate, table)),
    HATCHES_DC,
    table,
  );
}

function wave(setup: Setup, { all }: Company, table: Roller): Befell {
  const onDeck = all.filter(({ duty }) => duty !== 'passenger');
  return holdOn(
    onDeck,
    onDeck.map((mate) => strengthCheck(setup, mate)),
    WAVE_DC,
    table,
  );
}

/** `awake` is the company less those who rest, who stay below but can still fall ill. */
export function storm(setup: Setup, company: Company, awake: Company, table: Roller): Befell {
  const { id: upshot, delay } = rollInSecret(table, STORM, 'storm');
  table.say(() => `${capitalise(upshot)}.`);
  switch (upshot) {
    case 'high seas':
      return { upshot, ...hatches(setup, awake, table) };
    case 'violently ill':
      return { upshot, who: rollCharacter(company, 'Who falls ill', table) };
    case 'huge wave':
      return { upshot, ...wave(setup, awake, table) };
    default:
      return { upshot, delay, halts: upshot === 'capsized' || upshot === 'whirlpool' };
  }
}

const TRAIL: Roll = { label: 'trail', title: 'Days that they follow', dice: dice(1, 4), secret: true };

export function pirates(company: Company, table: Roller): Befell {
  const { id: upshot } = rollInSecret(table, PIRATES, 'pirates');
  switch (upshot) {
    case 'closing in':
      table.say(() => 'They close in.');
      return { upshot: rollInSecret(table, CLOSING_IN, 'confirm').id === 'they attack' ? 'attack' : 'sheered off' };
    case 'shadowed':
      return { upshot, trail: table.roll(TRAIL) };
    case 'night raid':
      return { upshot, ...keenestEars(company) };
    default:
      return { upshot };
  }
}

export function fog({ characters }: Company, table: Roller): Befell {
  const { id: upshot, delay } = rollInSecret(table, FOG, 'fog');
  if (upshot === 'course held')
    return { upshot, who: characters.filter(({ duty }) => duty === 'captain').map(({ name }) => name) };
  if (upshot !== 'reef') return { upshot, delay };
  table.say(() => 'A reef holes the ship.');
  const carpenters = characters.filter(({ sailor }) => sailor.proficient.includes("carpenter's tools"));
  const who = table.select(
    carpenters.map(({ name }) => name),
    () => ({
      label: 'carpenters',
      title: 'Who helps to patch her? Each saves a day.',
      options: asOptions(carpenters),
      unasked: !carpenters.length,
    }),
  );
  return { upshot, delay: Math.max(1, delay - who.length), who };
}
