import * as v from 'valibot';
import type { Entry, Facts, Outcome } from './entry';
import type { Field, Fields, RawValue } from './fields';
import type { Scale } from '../../text/quantities';
import type { D20, Sailor } from './sailor';
import type { Setup } from './setup';
import type { State } from './state';
import type { Roller } from '../rolling/roller';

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

export interface Orders {
  /** The id of an action; without one, the usual step. */
  readonly action?: string;
  /** People who rest for this step alone. */
  readonly resting?: readonly string[];
}

export interface StepResult {
  /** `action` if it takes no time, and is not counted as a step. */
  readonly kind: 'step' | 'action';
  readonly outcome: Outcome;
  /** Rations lost besides meals, less any found, however few were aboard. */
  readonly spoiled?: number;
  /** A function, so that the forecast never builds them. */
  readonly facts: () => Facts;
  /** Markdown from the GM's own tables. */
  readonly event?: string;
}

/** How one person stands for the next step. */
export interface Assignment {
  readonly name: string;
  /** What they will really do, which illness or a missing captain can change. */
  readonly duty: string;
  readonly check?: D20;
  /** What their conditions block today, and why their duty changed. */
  readonly notes: readonly string[];
  /** Their role needs something the ship lacks. */
  readonly flag?: string;
}

/** Something that holds for now: a leg's benefit, the wind, pirates astern. */
export interface ActiveEffect {
  readonly title: string;
  /** Plain text, unless it is the GM's own `markdown`. */
  readonly text: string;
  readonly markdown?: boolean;
  readonly icon: string;
  readonly secret?: boolean;
  /** The id of the action that spends it. */
  readonly spend?: string;
  readonly spent?: boolean;
}

/** What the tracker shows of the next step. */
export interface Outlook {
  /** The primary button: "Resolve day". */
  readonly next: string;
  /** Not shown to players. */
  readonly odds?: { readonly chance: number; readonly text: string };
  /** For the GM: how to mend poor odds, say. */
  readonly advice?: string;
  readonly assignments: readonly Assignment[];
  readonly effects: readonly ActiveEffect[];
  /** The ids of the actions open now. */
  readonly actions: readonly string[];
  /** Where the wind blows from, for the chart. */
  readonly wind?: number;
}

/** The rules bound to one set-up. A state given to it has the crew and route of that set-up, in the same order. */
export interface Game {
  play(state: State, table: Roller, orders: Orders): StepResult;
  outlook(state: State): Outlook;
  /** The length of the voyage if nothing goes wrong. */
  readonly plannedDays: number;
}

export const TAGS = ['damage', 'illness', 'overboard', 'event', 'stores', 'off course', 'landfall', 'gm'] as const;
export type Tag = (typeof TAGS)[number];

/** An entry in words. All of it is plain text. */
export interface Narration {
  /** "Rain and gales". */
  readonly title: string;
  readonly icon: string;
  readonly tone: 'quiet' | 'good' | 'trouble' | 'disaster';
  /** "DC 14 · 84 of 98, failed". */
  readonly verdict?: string;
  /** What happened, with its numbers, a sentence or two each. */
  readonly lines: readonly string[];
  /** The same as the captain would write it. */
  readonly story: string;
  /** What waits for the GM's word: a fire, a fight. */
  readonly prompts: readonly string[];
  /** The arithmetic, as titles and sums. */
  readonly workings: readonly (readonly [title: string, sum: string])[];
  /** Those that the outcome alone does not show. */
  readonly tags: readonly Tag[];
  /** Whoever it is about. */
  readonly people: readonly string[];
  /** Whoever saved the day. */
  readonly heroes: readonly string[];
}

/** A telling rests on the entry and the states around it, never on the block as it is now. */
export interface EntryContext {
  readonly entry: Entry;
  readonly before: State;
  readonly after: State;
  readonly scale: Scale;
  /** Leave out DCs, a lost ship's true position and what lies ahead. */
  readonly forPlayers: boolean;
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
  readonly crewMistake?: (crew: readonly Sailor[]) => string | undefined;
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
