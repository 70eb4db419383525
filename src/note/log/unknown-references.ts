import type { Entry, Outcome } from '../../voyage/model/entry';
import { suggestOption } from '../../voyage/model/fields';
import { formatCount } from '../../text/format';
import type { Pair } from '../../text/pairs';

/** An outcome about a sailor, a store or a leg that the voyage does not have, which folding would pass over. */
export interface UnknownReference {
  readonly n: number;
  /** The entry's outcome with that left out. */
  readonly without: Outcome;
  readonly message: string;
}

const ABOUT_SAILORS = ['exhaustion', 'ill', 'weary', 'fate', 'duty'] as const;

const nameOf = ([name]: readonly [string, unknown]): string => name;

/** The first unknown reference among a voyage's entries, which must begin with its first. */
export function findUnknownReference(entries: readonly Entry[]): UnknownReference | undefined {
  let crew = new Set<string>();
  const recruits: string[] = [];
  let legs = 0;
  // A changed course has as many legs as the table gave it.
  let isSteered = false;
  let stores: string[] = [];
  for (const { n, outcome } of entries) {
    const { plan, renamed, cured, leg = 0 } = outcome;
    const findUnknownSailor = (
      key: (typeof ABOUT_SAILORS)[number] | 'renamed' | 'cured',
      names: readonly string[] = [],
    ): UnknownReference | undefined => {
      const name = names.find((one) => !crew.has(one));
      if (name === undefined) return undefined;
      const fix = crew.size ? suggestOption(name, [...crew]) : 'Remove the name.';
      const list: readonly (string | Pair<unknown>)[] = outcome[key] ?? [];
      const without = { ...outcome, [key]: list.filter((item) => ![item].flat().includes(name)) };
      return {
        n,
        without,
        message: `Entry ${n} names "${name}" under "${key}", who is not in the crew by then. ${fix}`,
      };
    };
    let unknown = findUnknownSailor('renamed', renamed?.map(nameOf));
    if (plan?.crew) crew = new Set(plan.crew.map(nameOf));
    for (const [name] of outcome.joined ?? []) recruits.push(name);
    for (const name of recruits) crew.add(name);
    legs = plan?.route?.length ?? legs;
    isSteered = !outcome.backOnRoute && (isSteered || outcome.course !== undefined);
    const newNames = renamed?.map(([, name]) => name);
    unknown ??= findUnknownSailor('renamed', newNames) ?? findUnknownSailor('cured', cured);
    for (const key of ABOUT_SAILORS) unknown ??= findUnknownSailor(key, outcome[key]?.map(nameOf));
    if (unknown) return unknown;
    stores = plan?.stores?.map(({ name }) => name) ?? stores;
    const store = outcome.stores?.map(nameOf).find((name) => !stores.includes(name));
    if (store !== undefined) {
      const fix = stores.length ? suggestOption(store, stores) : 'Remove it.';
      const without = { ...outcome, stores: outcome.stores?.filter(([name]) => name !== store) };
      return { n, without, message: `Entry ${n} changes "${store}", which is not a store by then. ${fix}` };
    }
    if (leg > legs && !isSteered) {
      const message = `Entry ${n} puts the ship on leg ${leg + 1}, but the route has ${formatCount(legs, 'leg')}. Write the leg it was on, or ${legs + 1} once it has arrived.`;
      return { n, without: { ...outcome, leg: undefined }, message };
    }
  }
  return undefined;
}
