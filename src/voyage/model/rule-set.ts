import * as v from 'valibot';
import type { Field, Fields, RawValue } from './fields';
import type { Game } from './game';
import type { EntryContext, Narration } from './narration';
import type { Sailor } from './sailor';
import type { Setup } from './setup';

export interface Role {
  readonly title: string;
  /** Other names that the block accepts. */
  readonly aliases?: readonly string[];
  /** Whether several may hold it at once. */
  readonly shared: boolean;
  /** What it rolls and earns, shown when it is picked. */
  readonly help: string;
}

/** Something the table may do besides the usual step. Each has a command. */
export interface Action {
  readonly id: string;
  readonly title: string;
  /** A Lucide icon. */
  readonly icon: string;
  /** Its questions have no useful Auto answers, so it always opens step by step. */
  readonly asks?: boolean;
  /** It takes one click, but has dice that the table may want to roll step by step. */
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
  /** How many workers the odds assume; the form fills a shorter crew out with hands. */
  readonly fullCrew?: number;
  /** The values that a sailor's `action` takes. */
  readonly sailorActions?: readonly string[];
  /** What is wrong with this crew, beyond two people in a role for one. */
  readonly checkCrew?: (crew: readonly Sailor[]) => string | undefined;
  /** The tables that the GM may swap in, each with a line of help. */
  readonly tables: Readonly<Record<string, string>>;
  readonly actions: readonly Action[];
  /** What these rules can bring about by themselves. A forecast shows these even at no chance. */
  readonly risks: readonly Risk[];
}

export interface RuleSet extends Description {
  readonly house: Readonly<Record<string, Field<unknown>>>;
  /** A reader for each key of its entries' facts. */
  readonly facts: Readonly<Record<string, v.GenericSchema>>;
  prepare(setup: Setup): Game;
  narrate(scene: EntryContext): Narration;
}

interface Definition<House, Read> extends Description {
  readonly house: Fields<House>;
  /** Any fact may be missing from an entry. None may share a name with a key that all entries have. */
  readonly facts: { readonly [Key in keyof Read]: v.GenericSchema<unknown, Read[Key]> };
  prepare(setup: Setup, house: House): Game;
  narrate(scene: EntryContext, facts: Partial<Read>): Narration;
}

function readEach<Values>(
  schemas: [string, v.GenericSchema][],
  values: Readonly<Record<string, RawValue | number | undefined>>,
): Values {
  // Each value comes from the schema that `Values` was inferred from.
  return Object.fromEntries(schemas.map(([key, schema]) => [key, v.parse(schema, values[key])])) as Values;
}

/** Lets a rule set work with its own typed house rules and facts, which the rest of the plugin never sees. */
export function defineRules<House, Read>(definition: Definition<House, Read>): RuleSet {
  const house: Readonly<Record<string, Field<unknown>>> = definition.house;
  const facts: Readonly<Record<string, v.GenericSchema>> = definition.facts;
  return {
    ...definition,
    house,
    facts,
    prepare: (setup) =>
      definition.prepare(
        setup,
        readEach<House>(
          Object.entries(house).map(([key, { schema }]) => [key, schema]),
          setup.house,
        ),
      ),
    narrate: (scene) =>
      definition.narrate(
        scene,
        readEach<Partial<Read>>(
          Object.entries(facts).filter(([key]) => scene.entry.facts[key] !== undefined),
          scene.entry.facts,
        ),
      ),
  };
}
