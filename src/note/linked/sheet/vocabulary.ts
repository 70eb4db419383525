// The words that character and ship notes label their numbers with, in English, German, Spanish and French.
import { keysOf, looseKey } from '../../../text/keys';
import type { Ability, Proficiency } from '../../../voyage/model/proficiencies';

const ABILITY_WORDS: Record<Ability, string> = {
  str: 'strength, stärke, stä, fuerza, fue, force, for',
  dex: 'dexterity, geschicklichkeit, ges, destreza, des, dextérité',
  con: 'constitution, const, konstitution, kon, constitución',
  int: 'intelligence, intelligenz, inteligencia',
  wis: 'wisdom, weisheit, wei, sabiduría, sab, sagesse, sag',
  cha: 'charisma, chr, char, carisma, car, charisme',
};

/** English spellings of the tools are in `canonicalName`. */
const PROFICIENCY_WORDS: Partial<Record<Proficiency, string>> = {
  acrobatics: 'akrobatik, acrobacias, acrobaties',
  'animal handling': 'mit tieren umgehen, trato con animales, dressage',
  arcana: 'arkane kunde, arcanos, conocimiento arcano, arcanes',
  athletics: 'athletik, atletismo, athlétisme',
  deception: 'täuschen, täuschung, engaño, tromperie, supercherie',
  history: 'geschichte, historia, histoire',
  insight: 'motiv erkennen, perspicacia, perspicacité, intuition',
  intimidation: 'einschüchtern, intimidación',
  investigation: 'nachforschungen, nachforschung, investigación',
  medicine: 'heilkunde, medicina, médecine',
  nature: 'naturkunde, naturaleza',
  perception: 'perc, wahrnehmung, percepción',
  performance: 'auftreten, interpretación, représentation',
  persuasion: 'überzeugen',
  religion: '',
  'sleight of hand': 'fingerfertigkeit, juego de manos, escamotage',
  stealth: 'heimlichkeit, sigilo, discrétion',
  survival: 'überlebenskunst, überleben, supervivencia, survie',
  'water vehicles': 'wasserfahrzeuge, vehículos acuáticos, véhicules aquatiques',
  "navigator's tools": 'navigationswerkzeug, herramientas de navegante, outils de navigateur',
  "carpenter's tools": 'schreinerwerkzeug, herramientas de carpintero, outils de charpentier',
  "cook's utensils": 'kochutensilien, útiles de cocinero, ustensiles de cuisinier',
  cleric: 'kleriker, klerikerin, clérigo, clériga, clerc',
  druid: 'druide, druidin, druida',
};

const OTHER_WORDS = {
  score:
    'scores, stats, stat, statistics, ability, abilities, attributes, attribute, attributs, atributos, características, caractéristiques, puntuación',
  modifier: 'modifiers, mod, mods, modifikator, modificador, modificateur',
  bonus: 'bonuses, bonificador',
  save: 'saves, saving, saving throw, saving throws, st, rettungswurf, rettungswürfe, salvación, salvaciones, sauvegarde, sauvegardes',
  skill: 'skills, skillsaves, fertigkeit, fertigkeiten, habilidad, habilidades, compétence, compétences',
  tool: 'tools, vehicles, werkzeuge, herramientas, outils',
  proficiency:
    'proficiencies, proficient, prof, profs, pb, trained, übung, geübt, competencia, competencias, maîtrise, maîtrises',
  expertise: 'expert, pericia',
  half: '',
  /** What an item or a feat adds to, in the D&D UI Toolkit. */
  target: '',
  passive: 'passiv, pasiva',
  passivePerception: 'pp, pasperc',
  level: 'lvl, lv, stufe, nivel, niveau',
  challenge: 'cr, challenge rating, herausforderung, desafío, puissance',
  class: 'classes, klasse, clase, classe',
  className: 'artificer, barbarian, bard, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard',
  /** A part of a note whose numbers are another creature's. */
  companion:
    'companions, familiar, familiars, pet, pets, mount, steed, summon, summons, sidekick, wild shape, wild shapes, vertrauter, begleiter, compañero, familier, compagnon',
  spell: 'spells, spellcasting, slots, cantrips, zauber, conjuros, hechizos, sorts',
  party:
    'members, players, characters, pcs, crew, group, roster, besatzung, tripulación, équipage, gruppe, mitglieder, grupo, miembros, groupe, membres',
  hull: 'rumpf, casco, coque',
  hitPoints: 'hp, health, hull points, trefferpunkte, tp, puntos de golpe, pg, points de vie, pv',
  current: 'temp, temporary, aktuell, actual, actuel',
  speed: 'geschwindigkeit, velocidad, vitesse',
  pace: 'travel pace, travel speed, reisetempo, reisegeschwindigkeit, ritmo de viaje, rythme de voyage, allure',
  /** A part of a ship, or someone aboard, with hit points of its own. */
  component:
    'weapon, weapons, helm, control, movement, sail, sails, oars, mast, rigging, rudder, engine, ballista, ballistas, ballistae, mangonel, mangonels, cannon, cannons, ram, waffe, segel, ruder, arma, balista, balistas, mangoneles, ariete, velas, timón, arme, baliste, voiles',
  /** Words that change nothing in a label. */
  filler:
    'value, total, desc, check, checks, max, maximum, base, character, ship, senses, and, wert, valor, valeur, tirada, tiradas, jet, jets, de, sinne, sentidos, sens',
};

const WORDS = { ...ABILITY_WORDS, ...PROFICIENCY_WORDS, ...OTHER_WORDS };
export type Term = keyof typeof WORDS;

const TERMS = new Map(
  keysOf<Term>(WORDS as Record<Term, string>).flatMap((term) =>
    [term, ...(WORDS[term]?.split(',') ?? [])].filter(Boolean).map((word): [string, Term] => [looseKey(word), term]),
  ),
);

const LONGEST_NAME = 3;

export interface Label {
  readonly terms: readonly Term[];
  /** How many of its words are not in the vocabulary. */
  readonly unknown: number;
}

/** Two terms typed as one word, such as `wismod`. */
function splitWord(word: string): Term[] {
  for (let cut = 3; cut <= 12; cut++) {
    const [first, second] = [TERMS.get(word.slice(0, cut)), TERMS.get(word.slice(cut))];
    if (first && second) return [first, second];
  }
  return [];
}

export function parseLabel(text: string): Label {
  const words = (text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{M}]+/gu) ?? []).map(looseKey);
  const terms: Term[] = [];
  let unknown = 0;
  for (let next = 0; next < words.length;) {
    let length = LONGEST_NAME + 1;
    let term: Term | undefined;
    while (!term && --length) term = TERMS.get(words.slice(next, next + length).join(''));
    const found = term ? [term] : splitWord(words[next] ?? '');
    if (found[0] === 'passivePerception') terms.push('passive', 'perception');
    else terms.push(...found.filter((one) => one !== 'filler'));
    if (!found.length) unknown++;
    next += length || 1;
  }
  return { terms, unknown };
}

export const termsIn = (texts: readonly string[]): Term[] => texts.flatMap((text) => parseLabel(text).terms);
