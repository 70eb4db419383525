import type { Entry } from '../model/entry';
import type { RuleSet } from '../model/rule-set';
import { type EntryContext, type Tag, TAGS, type Narration } from '../model/narration';
import { INITIAL_STATE, mealsIn, type State } from '../model/state';
import { narrateCorrection } from './narrate-correction';
import type { Voyage } from '../model/voyage';

/** Days of food at which the stores count as low. */
const LOW_RATIONS = 3;

export const storesAreLow = ({ rations, supplies }: State): boolean =>
  (rations !== null && rations <= LOW_RATIONS) || supplies === 'd4' || supplies === 'empty';

function tagsOf({ entry, before, after }: EntryContext): Tag[] {
  const { outcome, kind, event } = entry;
  const eaten = mealsIn(before, outcome.days ?? 0);
  const shrank = (outcome.rations ?? 0) < 0 || after.supplies !== before.supplies;
  const holds: Record<Tag, unknown> = {
    damage: kind !== 'set-up' && (outcome.hull ?? 0) < 0,
    illness: outcome.ill ?? outcome.weary,
    overboard: outcome.fate,
    event,
    stores: kind !== 'set-up' && ((shrank && storesAreLow(after)) || (outcome.rations ?? 0) < -eaten),
    'off course': after.status === 'lost',
    landfall: after.status === 'arrived' && before.status !== 'arrived',
    gm: kind === 'gm' || kind === 'note',
  };
  return TAGS.filter((tag) => holds[tag]);
}

function peopleOf({ outcome }: Entry): string[] {
  const { exhaustion = [], ill = [], weary = [], fate = [], duty = [], cured = [] } = outcome;
  return [...[...exhaustion, ...ill, ...weary, ...fate, ...duty].map(([name]) => name), ...cured];
}

function narrate(rules: RuleSet, context: EntryContext): Narration {
  const { kind } = context.entry;
  const narration = kind === 'step' || kind === 'action' ? rules.narrate(context) : narrateCorrection(rules, context);
  return {
    ...narration,
    tone: context.after.status === 'wrecked' && context.before.status !== 'wrecked' ? 'disaster' : narration.tone,
    tags: [...new Set([...narration.tags, ...tagsOf(context)])],
    people: [...new Set([...narration.people, ...narration.heroes, ...peopleOf(context.entry)])],
  };
}

/** Whether Sail on stops here. Being blown a little off course needs nobody; being lost does. */
export function stopsSailOn(rules: RuleSet, context: EntryContext): boolean {
  const { tags, prompts } = narrate(rules, context);
  return prompts.length > 0 || context.after.status !== 'under way' || tags.some((tag) => tag !== 'off course');
}

const cache = new WeakMap<State, { readonly audience: string; readonly narration: Narration }>();

/** The entry at `index` in words. The index past the last entry gives the block's pending changes. */
export function narrateEntry(voyage: Voyage, index: number, forPlayers = false): Narration {
  const entry = voyage.entries[index] ?? voyage.pending;
  if (!entry) throw new RangeError(`The log has no entry ${index + 1}.`);
  const after = voyage.states[index] ?? voyage.state;
  const { scale } = voyage.setup;
  const audience = `${scale.unit} ${scale.mapScale} ${forPlayers}`;
  const known = cache.get(after);
  if (known?.audience === audience) return known.narration;
  const before = voyage.states[index - 1] ?? INITIAL_STATE;
  const narration = narrate(voyage.rules, { entry, before, after, scale, forPlayers });
  cache.set(after, { audience, narration });
  return narration;
}
