import { looseKey } from '../../text/keys';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

const ABILITY_NAMES = /^(str(ength)?|dex(terity)?|con(stitution)?|int(elligence)?|wis(dom)?|cha(risma)?)$/;

export function abilityNamed(typed: string): Ability | undefined {
  const key = looseKey(typed);
  return ABILITY_NAMES.test(key) ? ABILITIES.find((ability) => key.startsWith(ability)) : undefined;
}

/** Each skill with the ability it is usually rolled with. */
export const SKILLS = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight of hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILLS;

export const isSkill = (name: string): name is Skill => Object.hasOwn(SKILLS, name);

/** The tools, vehicles and classes that some rule asks about, with how their loose keys are spelled. */
const TOOLS = {
  'water vehicles': /^(watervehicles?|vehicles?water|watercraft|seavehicles?)$/,
  "carpenter's tools": /^carpent(ers?|ry)(tools?|kit)?$/,
  "smith's tools": /^(black)?smith(s|ing)?(tools?|kit)?$/,
  "navigator's tools": /^navigat(ors?|ion)(tools?|kit)?$/,
  "cartographer's tools": /^cartograph(ers?|y)(tools?|kit|supplies)?$/,
  "cook's utensils": /^cook(s|ing)?(utensils?|tools?|kit|supplies)?$/,
  "brewer's supplies": /^brew(ers?|ing)(supplies|tools?|kit)?$/,
  'herbalism kit': /^herbalis(m|ts?)(kit|tools?|supplies)?$/,
  "alchemist's supplies": /^alchem(ists?|y)(supplies|tools?|kit)?$/,
  "calligrapher's supplies": /^calligraph(ers?|y)(supplies|tools?|kit)?$/,
  "sailor's tools": /^sail(ors?|ing)(tools?|kit)$/,
  cleric: /^cleric$/,
  druid: /^druid$/,
} as const;
export type Proficiency = Skill | keyof typeof TOOLS;

export const PROFICIENCIES: readonly string[] = [...Object.keys(SKILLS), ...Object.keys(TOOLS)];

const OTHER_PROFICIENCIES = new RegExp(
  `^(${[
    '(cobbler|glassblower|jewell?er|leatherworker|mason|painter|potter|tinker|weaver|woodcarver|thieve|thief|artisan)s?(tools?|supplies)?',
    '(disguise|forgery|poisoners?|healers?|climbers?)(kit)?|fishingtackle',
    '(dice|dragonchess|playingcards?|threedragonante|gaming)(set)?',
    'bagpipes?|drums?|dulcimer|(pan)?flute|lute|lyre|horn|shawm|viol(in)?|fiddle|(musical)?instruments?',
    '(land|air|space)vehicles?|vehicles?(land|air|space)',
    'artificer|barbarian|bard|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard',
    '.*(armou?r|weapons?|sword|bow|axe|hammer|savingthrow|save)s?|shields?|firearms?',
    '(club|greatclub|dagger|dart|javelin|mace|quarterstaff|sickle|spear|sling|flail|glaive|halberd|lance|maul|morningstar|pike|rapier|scimitar|trident|warpick|whip|blowgun|net|musket|pistol)s?',
    '(under)?common|(dwarv|elv|gnom|orc)(ish)?|giant|goblin|halfling|abyssal|celestial|draconic|deepspeech|infernal|primordial|aquan|sylvan|druidic|thievescant',
  ].join('|')})$`,
);

/** Whether it is a proficiency of fifth edition that no rule here asks about. */
export const isOtherProficiency = (typed: string): boolean =>
  OTHER_PROFICIENCIES.test(looseKey(typed)) || abilityNamed(typed) !== undefined;

/** The rules' own name for a skill, tool or class, however it was typed; other names come back as they are. */
export function canonicalName(typed: string): string {
  const key = looseKey(typed);
  return (
    Object.keys(SKILLS).find((skill) => looseKey(skill) === key) ??
    Object.entries(TOOLS).find(([, spelling]) => spelling.test(key))?.[0] ??
    typed
  );
}
