import * as v from 'valibot';
import { recoverEveryone } from '../../src/voyage/engine/corrections';
import { answersFromScript } from '../../src/voyage/rolling/script';
import { resolve } from '../../src/voyage/engine/steps';
import { applyChange, type Move } from '../../src/voyage/model/voyage';

const names = v.array(v.string());

const stepSchema = v.strictObject({
  rolls: v.optional(v.record(v.string(), v.array(v.pipe(v.number(), v.integer())))),
  rest: v.optional(names),
  reroll: v.optional(names, []),
  anchor: v.optional(v.boolean()),
  rescue: v.optional(v.picklist(['swim', 'throw']), 'swim'),
  recover: v.optional(v.boolean()),
  action: v.optional(v.string()),
  choices: v.optional(v.record(v.string(), v.union([v.string(), names]))),
});

function moveOf({
  rolls,
  rest,
  reroll,
  anchor,
  rescue,
  recover,
  action,
  choices,
}: v.InferOutput<typeof stepSchema>): Move {
  return (voyage) => {
    const stranger = [...(rest ?? []), ...reroll].find((name) => !voyage.state.crew.some((one) => one.name === name));
    if (stranger !== undefined) return `The script names "${stranger}", who is not in the crew.`;
    const step = resolve({
      orders: { action: anchor ? 'anchor' : action, resting: rest },
      answers: answersFromScript({ rolls, choices: { reroll, rescue, ...choices } }),
    });
    const recovery = recover ? recoverEveryone(voyage) : 'Not asked for.';
    if (typeof recovery === 'string') return step(voyage);
    const change = step(applyChange(voyage, recovery));
    if (typeof change === 'string') return change;
    return { drop: 0, add: [...recovery.add, ...change.add.map((entry) => ({ ...entry, sameAction: true as const }))] };
  };
}

export function movesOfScript(json: string): Move[] {
  const result = v.safeParse(v.array(stepSchema), JSON.parse(json));
  if (!result.success) throw new Error(`The script is not a list of steps.\n${v.summarize(result.issues)}`);
  return result.output.map(moveOf);
}
