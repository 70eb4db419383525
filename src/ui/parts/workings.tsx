import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseRollRecord } from '../../voyage/rolling/answers';
import type { Entry } from '../../voyage/model/entry';
import { parsePairs } from '../../text/pairs';
import type { Narration } from '../../voyage/model/narration';
import { foldedHands, groupByValue } from '../../voyage/narration/people';
import { capitalise, formatCount, formatSigned } from '../../text/format';
import { DisclosureButton } from './disclosure';

export const hasWorkings = ({ rolls }: Entry, { workings }: Narration): boolean =>
  Boolean(rolls) || workings.length > 0;

function Faces({ record = '' }: { readonly record?: string }): JSX.Element {
  const { faces, total, edge, extra, typed } = parseRollRecord(record);
  const remarks = [total !== undefined && `total ${total}`, edge, extra && formatSigned(extra), typed && 'typed'];
  return (
    <span class={typed ? 'voyage-roll voyage-typed' : 'voyage-roll'}>
      {faces.map((face) => (
        <>
          <span class="voyage-face">{face}</span>{' '}
        </>
      ))}
      <i>{remarks.filter(Boolean).join(', ')}</i>
    </span>
  );
}

interface RollsProps {
  readonly kind: string;
  readonly labels: readonly string[];
  readonly records: ReadonlyMap<string, string>;
  readonly results: ReadonlyMap<string, string>;
}

/** A row for each roll of one kind: `check:Mira` is Mira's, under "Check". The hands' rows open on demand. */
function RollsOfKind({ kind, labels, records, results }: RollsProps): JSX.Element {
  const [showsHands, setShowsHands] = useState(false);
  const whose = (label: string): string => label.slice(kind.length + 1);
  const folded = foldedHands(labels.map(whose)).map((name) => `${kind}:${name}`);
  const shown = labels.filter((label) => !folded.includes(label));
  const row = (label: string, isFirst = false): JSX.Element => (
    <tr key={label}>
      {isFirst ? <th scope="row">{capitalise(kind)}</th> : <td />}
      {whose(label) && <td>{whose(label)}</td>}
      <td colSpan={3 - Number(whose(label) !== '') - Number(results.has(label))}>
        <Faces record={records.get(label)} />
      </td>
      {results.has(label) && <td>{results.get(label)}</td>}
    </tr>
  );
  return (
    <tbody>
      {shown.map((label, i) => row(label, !i))}
      {folded.length > 0 && (
        <tr>
          {shown.length ? <td /> : <th scope="row">{capitalise(kind)}</th>}
          <td colSpan={3}>
            <DisclosureButton isOpen={showsHands} onToggle={setShowsHands}>
              {formatCount(folded.length, 'hand')}
            </DisclosureButton>
          </td>
        </tr>
      )}
      {showsHands && folded.map((label) => row(label))}
    </tbody>
  );
}

/** Every face rolled, then the entry's arithmetic. The faces give DCs away, so this is not for players. */
export function Workings({ entry, narration }: { readonly entry: Entry; readonly narration: Narration }): JSX.Element {
  const [records, results] = [new Map(parsePairs(entry.rolls ?? '')), new Map(narration.rollResults)];
  const labels = [...new Set([...records.keys(), ...results.keys()])];
  const kinds = groupByValue(labels.map((label) => [label, label.replace(/:[^]*/, '')]));
  return (
    <table class="voyage-workings">
      {kinds.map(([kind, own]) => (
        <RollsOfKind key={kind} kind={kind} labels={own} records={records} results={results} />
      ))}
      <tbody>
        {narration.workings.map(([title, sum]) => (
          <tr>
            <th scope="row">{title}</th>
            <td colSpan={3}>{sum}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
