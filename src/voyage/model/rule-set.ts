import * as v from 'valibot';
import type { Fields, Schema } from './fields';
import type { Game } from './game';
import type { EntryContext, StepNarration } from './narration';
import type { Aptitude, Sailor } from './sailor';
import type { Setup } from './setup';

export interface Role {
  readonly title: string;
  /** Other names that the block accepts. */
  readonly aliases?: readonly string[];
  /** Whether several may hold it at once. */
  readonly shared: boolean;
  /** What it rolls when one of the GM's tables asks for its check. */
  readonly check?: Aptitude;
  /** What it rolls and earns, shown when it is picked. */
  readonly help: string;
}

/** Something the players may do besides the usual step. Each has a command. */
export interface Action {
  readonly id: string;
  readonly title: string;
  /** A Lucide icon. */
  readonly icon: string;
  /** Its questions have no useful Auto answers, so it always opens step by step. */
  readonly asks?: boolean;
  /** It takes one click, but has dice that players may want to roll step by step. */
  readonly rolls?: boolean;
}

/** What a forecast gives the chance of. `hunger` is running out of rations or supplies. */
export type Risk = 'damage' | 'wrecked' | 'halted' | 'lost' | 'hunger' | 'illness' | 'adrift';

/** The block keys that only some rule sets take. */
export type OptionalKey = 'distance' | 'route' | 'days' | 'rations' | 'supplies' | 'wind';
export type OptionalLegKey = 'wind' | 'dc' | 'port' | 'encounter' | 'nearby';

interface Description {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** What one step is called: "day", "leg", "roll". */
  readonly step: string;
  readonly keys: readonly OptionalKey[];
  readonly legKeys: readonly OptionalLegKey[];
  readonly roles: Readonly<Record<string, Role>>;
  /** The role of someone listed without one, and of `hands`. */
  readonly defaultRole: string;
  readonly handRole: string;
  /** The only roles that a hand can be given, where the others would do nothing for one. */
  readonly handRoles?: readonly string[];
  /** How many workers the odds assume; the form fills a shorter crew out with hands. */
  readonly fullCrew?: number;
  /** Nobody rolls a check, so the form does not ask for bonuses. */
  readonly hasNoChecks?: boolean;
  /** The values that a sailor's `action` takes. */
  readonly sailorActions?: readonly string[];
  /** What is wrong with this crew, beyond two people in a role for one. */
  readonly checkCrew?: (crew: readonly Sailor[]) => string | undefined;
  /** The tables that the GM may swap in, each with a line of help. */
  readonly tables: Readonly<Record<string, string>>;
  /** Those of them that have a DC column, with the least and the most that it takes. */
  readonly tableDcs?: Readonly<Partial<Record<string, readonly [number, number]>>>;
  readonly actions: readonly Action[];
  /** What these rules can bring about by themselves. A forecast shows these even at no chance. */
  readonly risks: readonly Risk[];
}

export interface RuleSet extends Description {
  /** What messages call it: its id, or the name of its note. */
  readonly name: string;
  readonly house: Fields<Record<string, unknown>>;
  /** A reader for each key of its entries' facts. */
  readonly facts: Readonly<Record<string, Schema>>;
  prepare(setup: Setup): Game;
  narrate(context: EntryContext): StepNarration;
}

interface Definition<House, Facts> extends Description {
  readonly house: Fields<House>;
  /** Any fact may be missing from an entry. None may share a name with a key that all entries have. */
  readonly facts: { readonly [Key in keyof Facts]: Schema<Facts[Key]> };
  prepare(setup: Setup, house: House): Game;
  narrate(context: EntryContext, facts: Partial<Facts>): StepNarration;
}

/** Each value comes from the schema that `Values` was inferred from. */
const readEach = <Values>(schemas: [string, Schema][], values: Readonly<Record<string, unknown>>): Values =>
  Object.fromEntries(schemas.map(([key, schema]) => [key, v.parse(schema, values[key])])) as Values;

/** Lets a rule set work with its own typed house rules and facts, which the rest of the plugin never sees. */
export function defineRules<House, Facts>(definition: Definition<House, Facts>): RuleSet {
  const house: RuleSet['house'] = definition.house;
  const facts: RuleSet['facts'] = definition.facts;
  const houseSchemas = Object.entries(house).map(([key, { schema }]): [string, Schema] => [key, schema]);
  return {
    ...definition,
    name: definition.id,
    house,
    facts,
    prepare: (setup) => definition.prepare(setup, readEach(houseSchemas, setup.house)),
    narrate(context) {
      const stored = context.entry.facts;
      const schemas = Object.entries(facts).filter(([key]) => stored[key] !== undefined);
      return definition.narrate(context, readEach(schemas, stored));
    },
  };
}
