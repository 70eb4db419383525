import type { Role } from '../../voyage/model/rule-set';
import type { Aptitude } from '../../voyage/model/sailor';
import { capitalise, formatList } from '../../text/format';

export const LOSSES = ['hull', 'rations', 'illness', 'overboard'] as const;
export type Loss = (typeof LOSSES)[number];

export interface Job extends Aptitude {
  readonly aliases?: readonly string[];
  /** Where the d6 of an own success may go, in the order that Auto prefers. The navigator's d10 is in movement. */
  readonly prevents: readonly Loss[];
  /** Shown when the role is picked. */
  readonly needs?: string;
  /** Each of these must match something in the ship's `gear`. */
  readonly gear?: readonly RegExp[];
}

export const JOBS: Readonly<Record<string, Job>> = {
  captain: {
    aliases: ['skipper', 'capt'],
    abilities: ['int', 'wis'],
    proficiencies: ['water vehicles'],
    prevents: ['rations', 'hull'],
  },
  mate: {
    aliases: ['first mate', '1st mate', 'first officer'],
    abilities: ['cha'],
    proficiencies: ['persuasion', 'intimidation'],
    prevents: ['rations', 'hull'],
  },
  engineer: {
    aliases: ['carpenter', 'shipwright'],
    abilities: ['dex', 'int'],
    proficiencies: ["carpenter's tools", "smith's tools"],
    prevents: ['hull'],
  },
  navigator: {
    abilities: ['int'],
    proficiencies: ["navigator's tools", "cartographer's tools", 'nature'],
    prevents: [],
    needs: "navigator's tools, and cartographer's tools or a map",
    gear: [/navigator's tools/, /cartographer's tools|\b(map|chart)s?\b/i],
  },
  cook: {
    aliases: ['chef', "ship's cook"],
    abilities: ['con', 'wis'],
    proficiencies: ["cook's utensils", "brewer's supplies"],
    prevents: ['illness', 'rations'],
    needs: "cook's utensils or brewer's supplies",
    gear: [/cook's utensils|brewer's supplies/],
  },
  watch: {
    aliases: ['lookout', 'watchman'],
    abilities: ['wis'],
    proficiencies: ['perception', 'survival'],
    prevents: ['hull'],
    needs: 'a spyglass for advantage',
  },
  doctor: {
    aliases: ['surgeon', 'medic', "ship's doctor"],
    abilities: ['wis', 'int'],
    proficiencies: ['medicine', 'herbalism kit', "alchemist's supplies"],
    prevents: ['illness'],
  },
  chaplain: {
    aliases: ['priest'],
    abilities: ['wis', 'cha'],
    proficiencies: ['survival', 'nature', 'religion', 'cleric', 'druid'],
    prevents: ['hull'],
    needs: 'a nature god as their main faith',
  },
  'deck-hand': {
    aliases: ['hand', 'sailor', 'deck-hands'],
    abilities: ['str', 'dex'],
    proficiencies: ['acrobatics', 'athletics'],
    prevents: ['overboard'],
  },
};

export const LOSS_NAMES: Readonly<Record<Loss, string>> = {
  hull: 'hull damage',
  rations: 'spoiled rations',
  illness: 'illnesses',
  overboard: 'people overboard',
};

function roleOf(id: string, { aliases, abilities, proficiencies, prevents, needs }: Job): Role {
  const losses = prevents.map((loss) => LOSS_NAMES[loss]);
  const earns = losses.length ? `prevents 1d6 ${formatList(losses, 'or')}` : 'wins back 1d10 km when off course';
  const check = `${formatList(abilities.map(capitalise), 'or')} (${proficiencies.join(', ')})`;
  const help = `${check}. A success ${earns}.${needs ? ` Needs ${needs}.` : ''}`;
  return { title: capitalise(id), aliases, shared: id === 'deck-hand', check: { abilities, proficiencies }, help };
}

export const ROLES: Readonly<Record<string, Role>> = {
  ...Object.fromEntries(Object.entries(JOBS).map(([id, job]) => [id, roleOf(id, job)])),
  rest: {
    title: 'Resting',
    aliases: ['resting', 'off duty'],
    shared: true,
    help: 'Makes no check, loses a level of lasting exhaustion, and is safe from illness and the sea.',
  },
  passenger: { title: 'Passenger', shared: true, help: 'Makes no check. Can fall ill, but never goes overboard.' },
};
