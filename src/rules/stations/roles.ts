import { ABILITIES, type Ability, type Proficiency } from '../../voyage/model/proficiencies';
import type { Action, Role } from '../../voyage/model/rule-set';
import type { Aptitude } from '../../voyage/model/sailor';
import { capitalise } from '../../text/format';
import { keysOf } from '../../text/keys';

export const CAPTAINS_ACTIONS = ['inspire', 'position'] as const;
export type CaptainsAction = (typeof CAPTAINS_ACTIONS)[number];

interface Station {
  readonly check: Aptitude;
  /** The benefit's name, and what it does. */
  readonly benefit: string;
  readonly effect: string;
  readonly icon: string;
  /** Rolls the supplies die each leg, and earns nothing once it is empty. */
  readonly draws?: true;
  /** The benefit is good for one use. */
  readonly once?: true;
}

const check = (ability: Ability, proficiency: Proficiency): Aptitude => ({
  abilities: [ability],
  proficiencies: [proficiency],
});

/** The captain's station has two rows, one for each action. */
// prettier-ignore
const TABLE = {
  inspire:       { check: check('cha', 'persuasion'),              icon: 'dices',      benefit: 'sailing die',     effect: 'Add it to any one roll.', once: true },
  position:      { check: check('wis', 'survival'),                icon: 'wind',       benefit: 'weather gauge',   effect: 'Encounters begin upwind.' },
  lookout:       { check: check('wis', 'perception'),              icon: 'eye',        benefit: 'sharp watch',     effect: 'Neither the ship nor anyone on it can be surprised.' },
  bosun:         { check: check('cha', 'intimidation'),            icon: 'megaphone',  benefit: 'extra action',    effect: 'One extra ship action.', once: true },
  pilot:         { check: check('str', 'athletics'),               icon: 'shield',     benefit: 'hard turn',       effect: 'One reaction for +2 AC.', once: true },
  cook:          { check: check('wis', "cook's utensils"),         icon: 'soup',       benefit: 'good meal',       effect: "A temporary benefit of the GM's choosing.", draws: true },
  carpenter:     { check: check('str', "carpenter's tools"),       icon: 'hammer',     benefit: 'sound timbers',   effect: 'Hull healed, or temporary hull for the leg.', draws: true },
  rigger:        { check: check('dex', "sailor's tools"),          icon: 'sailboat',   benefit: 'taut rigging',    effect: '+2 ship initiative.' },
  navigator:     { check: check('int', "cartographer's tools"),    icon: 'map',        benefit: 'forewarning',     effect: "The next encounter's details, ahead of time." },
  quartermaster: { check: check('int', "calligrapher's supplies"), icon: 'package',    benefit: 'careful stores',  effect: 'A 1 on the supplies die is rolled again.' },
  surgeon:       { check: check('int', 'medicine'),                icon: 'cross',      benefit: 'sick bay',        effect: 'One Hit Die of healing each.', once: true, draws: true },
  other:         { check: { abilities: ABILITIES, proficiencies: [] }, icon: 'sparkles', benefit: 'agreed effect', effect: 'As agreed at the table.' },
} satisfies Record<string, Station>;

export type StationId = keyof typeof TABLE;
export const STATIONS: Readonly<Record<StationId, Station>> = TABLE;
export const STATION_IDS = keysOf(STATIONS);

/** The row that someone on this duty rolls for, if they roll. */
export const stationOf = (duty: string, action: CaptainsAction): StationId | undefined =>
  duty === 'captain' ? action : STATION_IDS.find((id) => id === duty);

export const checkName = ({ check: { abilities, proficiencies } }: Station): string =>
  proficiencies.length ? `${capitalise(abilities.join())} (${proficiencies.join()})` : "The GM's choice";

export const helpFor = (station: Station): string =>
  `${checkName(station)}. ${capitalise(station.benefit)}: ${station.effect}${station.draws ? ' Draws on the supplies.' : ''}`;

const ALIASES: Partial<Record<StationId, string[]>> = {
  lookout: ['watch'],
  bosun: ['boatswain'],
  pilot: ['helm', 'helmsman'],
  surgeon: ['doctor'],
};

export const ROLES: Readonly<Record<string, Role>> = {
  captain: {
    title: 'Captain',
    shared: false,
    check: STATIONS.inspire.check,
    help: `Inspire: ${helpFor(STATIONS.inspire)} Or position: ${helpFor(STATIONS.position)}`,
  },
  ...Object.fromEntries(
    STATION_IDS.slice(CAPTAINS_ACTIONS.length).map((id) => [
      id,
      {
        title: capitalise(id),
        aliases: ALIASES[id],
        shared: true,
        check: STATIONS[id].check,
        help: helpFor(STATIONS[id]),
      },
    ]),
  ),
  'deck-hand': { title: 'Deck-hand', shared: true, help: 'For hands: works the ship, and makes no check.' },
  passenger: { title: 'Passenger', shared: true, help: 'Makes no check.' },
};

export const spendAction = (id: StationId): string => `spend-${id}`;

export const SPEND_ACTIONS: readonly Action[] = STATION_IDS.filter((id) => STATIONS[id].once).map((id) => ({
  id: spendAction(id),
  title: `Use the ${STATIONS[id].benefit}`,
  icon: STATIONS[id].icon,
  rolls: id === 'inspire',
}));
