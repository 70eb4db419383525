import { changesCourse } from '../model/course';
import type { Entry } from '../model/entry';
import type { RuleSet } from '../model/rule-set';
import { type EntryContext, type Tag, TAGS, type Narration } from '../model/narration';
import { isProjection, type ShownVoyage } from '../model/shown-voyage';
import { INITIAL_STATE, type State } from '../model/state';
import { storeKey } from '../model/stores';
import { chipsOf } from './chips';
import { endingOf } from './endings';
import { asSentence } from './lines';
import { isDamage, storesNeedAttention } from './store-lines';
import { hasTableWords, tableWorkings } from './table-lines';
import { narrateCorrection } from './narrate-correction';
import { narrateCourse } from './narrate-course';
import { narratePortCall } from './narrate-port';
import { addUsage, tellStory, type Usage } from './story';
import type { Voyage } from '../model/voyage';

function tagsOf(context: EntryContext, own: readonly Tag[], countsSecrets: boolean): Tag[] {
  const { entry, before, after } = context;
  const { outcome, kind, title, aloud, picked, checked } = entry;
  const isAshore = (name: string): boolean => before.crew.some((one) => one.name === name && one.fate === 'ashore');
  const holds: Record<Tag, unknown> = {
    damage: kind !== 'set-up' && isDamage(outcome),
    illness: kind !== 'set-up' && (outcome.ill ?? outcome.weary),
    overboard:
      kind !== 'set-up' &&
      outcome.fate?.some(([name, fate]) => fate !== 'ashore' && fate !== 'dead' && !isAshore(name)),
    event:
      !entry.routine &&
      (countsSecrets ? hasTableWords(entry) : !entry.routineAloud && hasTableWords({ title, aloud, picked, checked })),
    stores: kind !== 'set-up' && storesNeedAttention(context, countsSecrets),
    'off course': after.status === 'lost',
    landfall: outcome.inPort !== undefined || (after.status === 'arrived' && before.status !== 'arrived'),
    gm: kind === 'gm' || kind === 'note',
  };
  return [...new Set([...own, ...TAGS.filter((tag) => holds[tag])])];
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

/** `used` is the wording that it took, for the entries after it to avoid. */
interface Wording {
  readonly narration: Narration;
  readonly used: readonly string[];
}

function narrateByKind(rules: RuleSet, context: EntryContext, usage: Usage): Wording {
  const { entry, after } = context;
  const { kind, action } = entry;
  // An action that these rules do not list is told from its outcome alone.
  const isPlayed =
    action === undefined ? kind === 'step' || kind === 'action' : rules.actions.some(({ id }) => id === action);
  if (!isPlayed) return { narration: narrateUnplayed(rules, context), used: [] };
  const narration = rules.narrate(context);
  const sentences = [...narration.story, endingOf(context)].flatMap((one) => one || []);
  // The names make one voyage begin with other words than the next.
  const { story, used } = tellStory(sentences, usage, after.steps + after.plan.ship.length + after.plan.to.length);
  return { narration: { ...narration, story }, used };
}

/** Adds what the outcome shows, whatever the rules. */
function wordEntry(rules: RuleSet, context: EntryContext, usage: Usage): Wording {
  const { entry, before, after } = context;
  const { narration: own, used } = narrateByKind(rules, context, usage);
  const peopleIn = ({ people, heroes }: Narration): string[] => [
    ...new Set([...people, ...heroes, ...peopleOf(entry)]),
  ];
  const isWreck = after.status === 'wrecked' && before.status !== 'wrecked';
  const forAll = { ...(isWreck && { tone: 'disaster' as const }), ...(entry.title && { title: entry.title }) };
  const open = { ...own, ...own.playersSee };
  const narration: Narration = {
    ...own,
    ...forAll,
    reason: entry.kind === 'note' ? (entry.text ?? entry.reveals) : asSentence(entry.text),
    chips: chipsOf(context, own.chips),
    workings: [...own.workings, ...tableWorkings(entry)],
    tags: tagsOf(context, own.tags, true),
    people: peopleIn(own),
    playersSee: { ...own.playersSee, ...forAll, tags: tagsOf(context, open.tags, false), people: peopleIn(open) },
  };
  return { narration, used };
}

/** An entry by itself, with no regard for the words of those before it. */
export const narrate = (rules: RuleSet, context: EntryContext): Narration =>
  wordEntry(rules, context, new Map()).narration;

/** Whether Sail on stops here. Being blown a little off course needs nobody; being lost does. */
export function stopsSailOn(rules: RuleSet, context: EntryContext): boolean {
  const { tags, prompts } = narrate(rules, context);
  return prompts.length > 0 || context.after.status !== 'under way' || tags.some((tag) => tag !== 'off course');
}

/** Wording is free to come round again after this many steps, so that one entry never needs a long log narrated. */
const STEPS_REMEMBERED = 50;

const cache = new WeakMap<State, Wording & { readonly settings: string }>();

function previousStep({ entries }: Voyage, index: number): Entry | undefined {
  let at = index - 1;
  while (at > 0 && entries[at]?.kind !== 'step' && !entries[at]?.outcome.days) at--;
  return entries[at]?.kind === 'step' ? entries[at] : undefined;
}

function narrateForGm(voyage: Voyage, index: number): Narration {
  const { entries, states, rules } = voyage;
  const { scale } = voyage.setup;
  const secretStores = voyage.state.plan.stores.flatMap(({ name, secret }) => (secret ? storeKey(name) : []));
  const settings = `${scale.unit} ${scale.mapScale} ${secretStores.join()}`;
  const usage: Usage = new Map();
  const known = (at: number): Wording | undefined => {
    const wording = cache.get(states[at] ?? voyage.state);
    return wording?.settings === settings ? wording : undefined;
  };
  const word = (at: number): Wording => {
    const entry = entries[at] ?? voyage.pending;
    if (!entry) throw new RangeError(`The log has no entry ${at + 1}.`);
    const [before = INITIAL_STATE, after = voyage.state] = [states[at - 1], states[at]];
    const previous = previousStep(voyage, at);
    const wording = wordEntry(rules, { entry, before, after, scale, previous, secretStores }, usage);
    cache.set(after, { ...wording, settings });
    return wording;
  };
  const wording = known(index);
  if (wording) return wording.narration;

  const periodOf = (at: number): number => Math.floor((states[at]?.steps ?? NaN) / STEPS_REMEMBERED);
  let first = index;
  while (periodOf(first - 1) === periodOf(index)) first--;
  for (let at = first; at < index; at++) addUsage(usage, (known(at) ?? word(at)).used);
  return word(index).narration;
}

/** The entry at `index` in words. The index past the last entry gives the block's pending changes. */
export const narrateEntry = (voyage: ShownVoyage, index: number): Narration =>
  isProjection(voyage) ? voyage.narrationAt(index) : narrateForGm(voyage, index);
