// The words that character and ship notes label their numbers with, in English, German, Spanish, French and Italian.
import { keysOf, looseKey } from '../../../text/keys';
import type { Ability, Proficiency } from '../../../voyage/model/proficiencies';

const ABILITY_WORDS: Record<Ability, string> = {
  str: 'strength, stärke, stä, fuerza, fue, force, for, forza',
  dex: 'dexterity, geschicklichkeit, ges, destreza, des, dextérité, destrezza',
  con: 'constitution, const, konstitution, kon, constitución, costituzione',
  int: 'intelligence, intelligenz, inteligencia, intelligenza',
  wis: 'wisdom, weisheit, wei, sabiduría, sab, sagesse, sag, saggezza',
  cha: 'charisma, chr, char, carisma, car, charisme',
};

/** English spellings of the tools are in `canonicalName`. */
const PROFICIENCY_WORDS: Partial<Record<Proficiency, string>> = {
  acrobatics: 'akrobatik, acrobacias, acrobaties, acrobazia',
  'animal handling': 'mit tieren umgehen, trato con animales, dressage, addestrare animali',
  arcana: 'arkane kunde, arcanos, conocimiento arcano, arcanes, arcano',
  athletics: 'athletik, atletismo, athlétisme, atletica',
  deception: 'täuschen, täuschung, engaño, tromperie, supercherie, inganno',
  history: 'geschichte, historia, histoire, storia',
  insight: 'motiv erkennen, perspicacia, perspicacité, intuition, intuizione',
  intimidation: 'einschüchtern, intimidación, intimidire',
  investigation: 'nachforschungen, nachforschung, investigación, indagare',
  medicine: 'heilkunde, medicina, médecine',
  nature: 'naturkunde, naturaleza, natura',
  perception: 'perc, wahrnehmung, percepción, percezione',
  performance: 'auftreten, interpretación, représentation, intrattenere',
  persuasion: 'überzeugen, persuasione',
  religion: 'religione',
  'sleight of hand': 'fingerfertigkeit, juego de manos, escamotage, rapidità di mano',
  stealth: 'heimlichkeit, sigilo, discrétion, furtività',
  survival: 'überlebenskunst, überleben, supervivencia, survie, sopravvivenza',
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
  modifier: 'modifiers, mod, mods, modifikator, modificador, modificateur, modificatore',
  bonus: 'bonuses, bonificador',
  save: 'saves, sav, saving, saving throw, saving throws, st, rettungswurf, rettungswürfe, salvación, salvaciones, sauvegarde, sauvegardes, tiro salvezza, tiri salvezza',
  skill: 'skills, skillsaves, fertigkeit, fertigkeiten, habilidad, habilidades, compétence, compétences, abilità',
  tool: 'tools, vehicles, werkzeuge, herramientas, outils',
  proficiency:
    'proficiencies, proficient, prof, profs, pb, trained, übung, geübt, competencia, competencias, maîtrise, maîtrises, competenza, competenze',
  expertise: 'expert, pericia',
  half: '',
  /** What an item or a feat adds to, in the D&D UI Toolkit. */
  target: '',
  passive: 'passiv, pasiva, passiva',
  passivePerception: 'pp, pasperc',
  level: 'lvl, lv, stufe, nivel, niveau, livello',
  challenge: 'cr, challenge rating, herausforderung, desafío, puissance',
  class: 'classes, klasse, clase, classe',
  className: 'artificer, barbarian, bard, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard',
  /** A part of a note whose numbers are another creature's. */
  companion:
    'companions, familiar, familiars, pet, pets, mount, steed, summon, summons, sidekick, wild shape, wild shapes, vertrauter, begleiter, compañero, familier, compagnon',
  spell: 'spells, spellcasting, slots, cantrips, zauber, conjuros, hechizos, sorts',
  party:
    'members, players, characters, pcs, crew, group, roster, besatzung, tripulación, équipage, gruppe, mitglieder, grupo, miembros, groupe, membres',
  hull: 'rumpf, casco, coque, scafo',
  hitPoints: 'hp, health, hull points, trefferpunkte, tp, puntos de golpe, pg, points de vie, pv, punti ferita',
  current: 'temp, temporary, aktuell, actual, actuel',
  speed: 'geschwindigkeit, velocidad, vitesse, velocità',
  pace: 'travel pace, travel speed, reisetempo, reisegeschwindigkeit, ritmo de viaje, rythme de voyage, allure',
  /** A part of a ship, or someone aboard, with hit points of its own. */
  component:
    'weapon, weapons, helm, control, movement, sail, sails, oars, mast, rigging, rudder, engine, ballista, ballistas, ballistae, mangonel, mangonels, cannon, cannons, ram, waffe, segel, ruder, arma, balista, balistas, mangoneles, ariete, velas, timón, arme, baliste, voiles',
  /** Words that change nothing in a label. */
  filler:
    'value, total, desc, check, checks, max, maximum, base, character, ship, senses, and, the, wert, valor, valeur, tirada, tiradas, jet, jets, de, sinne, sentidos, sens',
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
