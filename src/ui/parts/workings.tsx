import type { JSX } from 'preact';
import { parseRollRecord } from '../../voyage/rolling/answers';
import type { Entry } from '../../voyage/model/entry';
import { type Pair, parsePairs } from '../../text/pairs';
import type { Narration } from '../../voyage/model/narration';
import { capitalise, formatSigned } from '../../text/format';

export const hasWorkings = ({ rolls }: Entry, { workings }: Narration): boolean =>
  Boolean(rolls) || workings.length > 0;

/** Rolls by the first word of their label, each with the rest of it: `check:Mira` is Mira's, under "check". */
function rollsByKind({ rolls = '' }: Entry): [string, Pair[]][] {
  const kinds = new Map<string, Pair[]>();
  for (const [label, record] of parsePairs(rolls) ?? []) {
    const [kind = '', ...whose] = label.split(':');
    kinds.set(kind, [...(kinds.get(kind) ?? []), [whose.join(':'), record]]);
  }
  return [...kinds];
}

function RollFaces({ whose, record }: { readonly whose: string; readonly record: string }): JSX.Element {
  const { faces, total, edge, extra, typed } = parseRollRecord(record);
  const remarks = [total !== undefined && `total ${total}`, edge, extra && formatSigned(extra), typed && 'typed'];
  return (
    <span class={typed ? 'voyage-roll voyage-typed' : 'voyage-roll'}>
      {whose}{' '}
      {faces.map((face) => (
        <>
          <span class="voyage-face">{face}</span>{' '}
        </>
      ))}
      <i>{remarks.filter(Boolean).join(', ')}</i>
    </span>
  );
}

/** An entry's arithmetic, then every face rolled. The faces give DCs away, so this is not for players. */
export function Workings({ entry, narration }: { readonly entry: Entry; readonly narration: Narration }): JSX.Element {
  return (
    <div class="voyage-workings">
      {narration.workings.length > 0 && (
        <dl>
          {narration.workings.map(([title, sum]) => (
            <>
              <dt>{title}</dt>
              <dd>{sum}</dd>
            </>
          ))}
        </dl>
      )}
      {entry.rolls && (
        <dl>
          {rollsByKind(entry).map(([kind, rolls]) => (
            <>
              <dt>{capitalise(kind)}</dt>
              <dd class="voyage-rolls">
                {rolls.map(([whose, record]) => (
                  <RollFaces whose={whose} record={record} />
                ))}
              </dd>
            </>
          ))}
        </dl>
      )}
    </div>
  );
}
