import * as v from 'valibot';
import { correct, recoverEveryone } from '../../src/voyage/engine/corrections';
import { parseGmWord, storeField } from '../../src/voyage/engine/parse-gm-word';
import { FATES } from '../../src/voyage/model/entry';
import { ownActionId } from '../../src/voyage/model/own-actions';
import { DEADLY_EXHAUSTION } from '../../src/voyage/model/sailor';
import { SUPPLIES } from '../../src/voyage/model/ship';
import { findStore, storesOf } from '../../src/voyage/model/stores';
import { answersFromScript } from '../../src/voyage/rolling/script';
import { resolve } from '../../src/voyage/engine/steps';
import { applyChange, type Move, type Voyage } from '../../src/voyage/model/voyage';
import { printNames } from '../../src/text/pairs';
import { looseKey } from '../../src/text/keys';
import type { Orders } from '../../src/voyage/model/game';
import type { Answers } from '../../src/voyage/rolling/answers';
import { courseSchema, portCallSchema, typed } from './steering';

const names = v.array(v.string());

/** The fields of the form, besides the stores. Those that it offers as a list take only what is on the list. */
const WORD_FIELDS = {
  ...v.entriesFromList(['days', 'left', 'carried', 'heading', 'reason'], typed),
  who: v.optional(
    v.pipe(
      v.union([v.string(), names]),
      v.transform((who) => printNames([who].flat())),
    ),
  ),
  supplies: v.optional(v.picklist(SUPPLIES)),
  exhaustion: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(DEADLY_EXHAUSTION), v.transform(String)),
  ),
  fate: v.optional(v.picklist(FATES)),
  health: v.optional(v.literal('cured')),
};

/** A key that names a store is that store's field. */
const giveWord =
  (word: object): Move =>
  (voyage) => {
    const { state, setup } = voyage;
    const fields = Object.fromEntries(
      Object.entries(word).map(([key, value]) => {
        const store = findStore(state.plan, key);
        return [store ? storeField(store.name) : key, value];
      }),
    );
    const storeFields = storesOf(state.plan).map(({ name }) => [storeField(name), typed] as const);
    const result = v.safeParse(v.strictObject({ ...Object.fromEntries(storeFields), ...WORD_FIELDS }), fields);
    if (!result.success) return `The word has something that the form does not take.\n${v.summarize(result.issues)}`;
    const { correction, refusals } = parseGmWord(result.output, state, setup.scale);
    const reasons = Object.entries(refusals).map(
      ([field, reason]) => `${field.replace(storeField(''), '')}: ${reason}`,
    );
    return reasons.length ? reasons.join('\n') : correct(correction)(voyage);
  };

const stepSchema = v.strictObject({
  rolls: v.optional(v.record(v.string(), v.array(v.pipe(v.number(), v.integer())))),
  rest: v.optional(names),
  reroll: v.optional(names, []),
  anchor: v.optional(v.boolean()),
  rescue: v.optional(v.picklist(['swim', 'throw']), 'swim'),
  recover: v.optional(v.boolean()),
  action: v.optional(v.string()),
  pick: v.optional(names, []),
  choices: v.optional(v.record(v.string(), v.union([v.string(), names]))),
});

const findTitle = (titles: readonly string[], typed: string): string | undefined =>
  titles.includes(typed) ? typed : titles.find((title) => looseKey(title) === looseKey(typed));

/** `picks` answer the choices of the GM's tables, in order. One that is not taken is refused. */
const resolveWithPicks =
  (orders: Orders, others: Answers, picks: readonly string[]): Move =>
  (voyage) => {
    const left = [...picks];
    const answers: Answers = (question) => {
      const [pick] = left;
      if (question.type !== 'choice' || !question.stops || pick === undefined) return others(question);
      const title = findTitle(
        question.options.map(({ id }) => id),
        pick,
      );
      if (title) left.shift();
      return { picked: title ? [title] : undefined };
    };
    const change = resolve({ orders, answers })(voyage);
    return left.length && typeof change !== 'string'
      ? `The script picks "${left[0]}", which this step does not offer.`
      : change;
  };

/** One of the rules' actions by its id, or else one of the GM's by its first cell. */
function actionIdOf({ rules, setup }: Voyage, typed: string): string {
  if (rules.actions.some(({ id }) => id === typed)) return typed;
  const title = findTitle(setup.actions?.rows.map((row) => row.title) ?? [], typed);
  return title === undefined ? typed : ownActionId(title);
}

function moveOf({
  rolls,
  rest,
  reroll,
  anchor,
  rescue,
  recover,
  action,
  pick,
  choices,
}: v.InferOutput<typeof stepSchema>): Move {
  return (voyage) => {
    const stranger = [...(rest ?? []), ...reroll].find((name) => !voyage.state.crew.some((one) => one.name === name));
    if (stranger !== undefined) return `The script names "${stranger}", who is not in the crew.`;
    const orders = { action: anchor ? 'anchor' : action && actionIdOf(voyage, action), resting: rest };
    const step = resolveWithPicks(orders, answersFromScript({ rolls, choices: { reroll, rescue, ...choices } }), pick);
    const recovery = recover ? recoverEveryone(voyage) : 'Not asked for.';
    if (typeof recovery === 'string') return step(voyage);
    const change = step(applyChange(voyage, recovery));
    if (typeof change === 'string') return change;
    return { drop: 0, add: [...recovery.add, ...change.add.map((entry) => ({ ...entry, sameAction: true as const }))] };
  };
}

/** What a script can have in place of a step, by its one key. */
const OTHER_MOVES: Record<string, v.GenericSchema<unknown, Move>> = {
  word: v.pipe(
    v.custom<object>((word) => typeof word === 'object' && word !== null, 'A word is keys with values.'),
    v.transform(giveWord),
  ),
  course: courseSchema,
  port: portCallSchema,
};

const moveSchema = v.lazy((input) => {
  const [key, schema] =
    Object.entries(OTHER_MOVES).find(([name]) => Object.hasOwn(Object(input) as object, name)) ?? [];
  if (!key || !schema) return v.pipe(stepSchema, v.transform(moveOf));
  return v.pipe(
    v.strictObject({ [key]: schema }),
    v.transform((given) => given[key] as Move),
  );
});

export function movesOfScript(json: string): Move[] {
  const result = v.safeParse(v.array(moveSchema), JSON.parse(json));
  if (!result.success) throw new Error(`The script is not a list of steps.\n${v.summarize(result.issues)}`);
  return result.output;
}
