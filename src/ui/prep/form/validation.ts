import { printBlock } from '../../../note/block';
import { parseNameOrLink } from '../../../note/markdown/links';
import { type Diagnostic, describeLocation } from '../../../note/diagnostic';
import type { NoteSnapshot } from '../../../campaign/notes/note-snapshot';
import { unusedName } from '../../../campaign/notes/voyage-names';
import type { TrackerController } from '../../../campaign/tracker-controller';
import type { Assignment } from '../../../voyage/model/game';
import type { Setup } from '../../../voyage/model/setup';
import { openVoyage } from '../../../voyage/model/voyage';
import { formatCount } from '../../../text/format';
import { blockOf, rulesOf, type FormValues } from './form-values';

/** What the block's own reader makes of the form. */
export interface FormValidation {
  readonly source: string;
  /** What the name and the hands are when left empty. */
  readonly name: string;
  readonly hands: string;
  /** `field` is a key of the block, then a row's index or a house rule: `distance`, `crew 2`, `house-rules dc`. */
  readonly refusals: readonly { readonly field: string; readonly text: string }[];
  readonly setup?: Setup;
  /** Each sailor's part in the first day. */
  readonly assignments?: readonly Assignment[];
  readonly estimate?: string;
}

/** The field behind a line of a printed block. */
function fieldAt(source: string, line: number): string {
  let [key, field, row] = ['', '', 0];
  for (const text of source.split('\n').slice(0, line)) {
    const [, indent, name = ''] = /^( *)([^\s:]*)/.exec(text) ?? [];
    if (!indent) [key, field, row] = [name, name, 0];
    else if (indent.length === 2 && key !== 'ship') field = `${key} ${name === '-' ? row++ : name}`;
  }
  return field;
}

// The first line holds the name, and is also where an error of the whole block is put.
const refusalOf = (source: string, error: Diagnostic): FormValidation['refusals'][number] =>
  error.path
    ? { field: '', text: `${describeLocation(error)}: ${error.message}` }
    : { field: error.line === 1 ? '' : fieldAt(source, error.line ?? 0), text: error.message };

export async function validateForm(
  values: FormValues,
  tracker: TrackerController,
  note: NoteSnapshot | undefined,
): Promise<FormValidation> {
  const rules = rulesOf(values);
  const [typedName, destination] = [values.keys.name, values.keys.to].map((text = '') => parseNameOrLink(text).text);
  const typedHands = values.keys.hands?.trim();
  const freeName = (name: string): string => (note ? unusedName(note, name) : name);
  const name = freeName(destination ? `Voyage to ${destination}` : 'New voyage');
  // Two voyages of one name would share a log.
  const nameErrors =
    typedName && freeName(typedName) !== typedName
      ? [
          {
            field: 'name',
            text: `This note already has a voyage or a log called ${typedName}. Give this one another name.`,
          },
        ]
      : [];

  async function withHands(hands: string): Promise<FormValidation> {
    const source = printBlock(blockOf(values, typedName || name, hands));
    const setup = await tracker.tryEdit(() => source);
    if (!('crew' in setup))
      return { source, name, hands, refusals: [...nameErrors, ...setup.map((error) => refusalOf(source, error))] };
    const { game, state } = openVoyage({ setup, rules, seed: '', entries: [] });
    const { assignments, odds } = game.outlook(state);
    // Counted from the reader's crew, since a ship's note can bring people of its own.
    const short = (rules.fullCrew ?? 0) - assignments.filter(({ check }) => check).length;
    const aboard = setup.crew.filter(({ hand }) => hand).length;
    if (!hands && short > 0) return withHands(`${aboard + short}`);
    const estimate = `About ${formatCount(Math.ceil(game.plannedDays), 'day')} if all goes well. ${odds ? `${odds.text}.` : ''}`;
    return { source, name, hands: `${aboard}`, refusals: nameErrors, setup, assignments, estimate };
  }

  return withHands(typedHands ?? '');
}
