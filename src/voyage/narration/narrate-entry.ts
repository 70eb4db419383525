import { changesCourse } from '../model/course';
import type { Entry } from '../model/entry';
import type { RuleSet } from '../model/rule-set';
import { type EntryContext, type Tag, TAGS, type Narration } from '../model/narration';
import { INITIAL_STATE, type State } from '../model/state';
import { storeKey } from '../model/stores';
import { compactLines } from './lines';
import { isDamage, stepStoreLines, storesNeedAttention } from './store-lines';
import { hasTableWords, tableLines } from './table-lines';
import { narrateCorrection } from './narrate-correction';
import { narrateCourse } from './narrate-course';
import { addLandfall, narratePortCall } from './narrate-port';
import type { Voyage } from '../model/voyage';

function tagsOf(context: EntryContext): Tag[] {
  const { entry, before, after } = context;
  const { outcome, kind } = entry;
  const isAshore = (name: string): boolean => before.crew.some((one) => one.name === name && one.fate === 'ashore');
  const holds: Record<Tag, unknown> = {
    damage: kind !== 'set-up' && isDamage(outcome),
    illness: kind !== 'set-up' && (outcome.ill ?? outcome.weary),
    overboard: kind !== 'set-up' && outcome.fate?.some(([name, fate]) => fate !== 'ashore' && !isAshore(name)),
    event: hasTableWords(entry),
    stores: kind !== 'set-up' && storesNeedAttention(context),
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

function narrateUnplayed(rules: RuleSet, context: EntryContext): Narration {
  const { outcome } = context.entry;
  if (changesCourse(outcome)) return narrateCourse(context);
  return (outcome.inPort === undefined ? narrateCorrection : narratePortCall)(rules, context);
}

export function narrate(rules: RuleSet, context: EntryContext): Narration {
  const { kind, action, title } = context.entry;
  // An action that these rules do not list is told from its outcome alone.
  const isPlayed =
    action === undefined ? kind === 'step' || kind === 'action' : rules.actions.some(({ id }) => id === action);
  const narration = isPlayed ? addLandfall(rules.narrate(context), context) : narrateUnplayed(rules, context);
  const [first, ...rest] = narration.lines;
  return {
    ...narration,
    title: title ?? narration.title,
    lines: compactLines(
      title && `${narration.title}. ${first ?? ''}`.trim(),
      !title && first,
      ...rest,
      ...tableLines(context),
      ...(isPlayed ? stepStoreLines(context) : []),
    ),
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
  const secretStores = voyage.state.plan.stores.flatMap(({ name, secret }) =>
    secret && forPlayers ? storeKey(name) : [],
  );
  const audience = `${scale.unit} ${scale.mapScale} ${forPlayers} ${secretStores.join()}`;
  const known = cache.get(after);
  if (known?.audience === audience) return known.narration;
  const before = voyage.states[index - 1] ?? INITIAL_STATE;
  const narration = narrate(voyage.rules, { entry, before, after, scale, forPlayers, secretStores });
  cache.set(after, { audience, narration });
  return narration;
}

/** Whether players have nothing to read in the entry: it is a note, or only changes secret stores. */
export function isForGmOnly(voyage: Voyage, index: number): boolean {
  const kind = voyage.entries[index]?.kind;
  if (kind === 'note') return true;
  return (kind === 'gm' || kind === 'set-up') && !narrateEntry(voyage, index, true).lines.length;
}
