import type { NoteSnapshot } from '../../../campaign/notes/note-snapshot';
import { isSameName, unusedName, voyageNameOf } from '../../../campaign/notes/voyage-names';
import type { TrackerController } from '../../../campaign/tracker-controller';
import { type KeyPath, readBlockIdentity } from '../../../note/block';
import { blockKey } from '../../../note/block/block-keys';
import { parseBlock } from '../../../note/block/parse-block';
import { describeLocation, type Diagnostic } from '../../../note/diagnostic';
import { parseNameOrLink } from '../../../note/markdown/links';
import { formatCount } from '../../../text/format';
import { looseKey } from '../../../text/keys';
import type { Pair } from '../../../text/pairs';
import type { Unit } from '../../../text/quantities';
import type { Assignment } from '../../../voyage/model/game';
import type { RuleSet } from '../../../voyage/model/rule-set';
import type { Setup } from '../../../voyage/model/setup';
import { storeKey } from '../../../voyage/model/stores';
import { openVoyage } from '../../../voyage/model/voyage';
import { asGroup, asRows, asText, type FormGroup, type FormNode, isSameValue, pathOfLine, toRaw } from './form-values';
import { defaultLength, withSailorNames, withUnit } from './presets';
import { writeForm } from './write-form';

/** The form at one moment. */
export interface FormInput {
  /** The block that it was opened on, which is empty for a new voyage, and the values read from that. */
  readonly source: string;
  readonly before: FormGroup;
  /** The rules that `before` was read under. */
  readonly rulesBefore: RuleSet;
  readonly isNew: boolean;
  readonly values: FormGroup;
  readonly rules: RuleSet;
  /** Of a distance that is typed as a bare number. */
  readonly unit: Unit;
  readonly fillsCrew: boolean;
}

export interface Refusal {
  /** Empty for the form as a whole. */
  readonly path: KeyPath;
  readonly text: string;
}

/** What the block's own reader makes of the form. */
export interface FormValidation {
  /** The values to write, and the block that they make. */
  readonly values: FormGroup;
  readonly source: string;
  readonly refusals: readonly Refusal[];
  /** What the name and the hands are when left empty. */
  readonly name: string;
  readonly hands?: string;
  readonly setup?: Setup;
  /** Each sailor's part in the first day. */
  readonly assignments?: readonly Assignment[];
  readonly estimate?: string;
}

export const shownName = (node: FormNode): string => parseNameOrLink(asText(node)).text;

/** The old and new names of the sailors whose rows have been given another. */
export const renamedSailors = ({ before, values }: FormInput): Pair[] =>
  asRows(values.crew).flatMap(({ origin = -1, value }): Pair[] => {
    const [former, name] = [asRows(before.crew)[origin]?.value, value].map((row) => shownName(asGroup(row).name));
    return former && name && former !== name ? [[former, name]] : [];
  });

/** Two voyages of one name would share a log. */
function checkName(note: NoteSnapshot | undefined, { source, isNew }: FormInput, edited: string): Refusal[] {
  const [former = '', name = ''] = [source, edited].map((text) => voyageNameOf({ identity: readBlockIdentity(text) }));
  if (!note || (!isNew && isSameName(former, name)) || unusedName(note, name) === name) return [];
  return [
    { path: ['name'], text: `This note already has a voyage or a log called ${name}. Give this one another name.` },
  ];
}

/** The second would be written over the first, so the block's reader would never see both. */
function checkStoreNames({ stores }: FormGroup): Refusal[] {
  const names = asRows(stores).map(({ name = '' }) => storeKey(name.trim()));
  return names.flatMap((name, index) =>
    name && names.indexOf(name) < index
      ? { path: ['stores', index], text: 'Two stores have this name. Rename one.' }
      : [],
  );
}

/** The last stop can show only one name. A block that had two already is left to the GM. */
function checkDestination({ to, route }: Setup, { before, values }: FormInput): Refusal[] {
  const last = route.at(-1)?.to?.text;
  const endsOf = (group: FormGroup): FormGroup => ({
    to: group.to,
    last: asGroup(asRows(group.route).at(-1)?.value).to,
  });
  if (!to || !last || looseKey(to.text) === looseKey(last) || isSameValue(endsOf(before), endsOf(values))) return [];
  return [
    { path: ['to'], text: `The last leg ends at ${last}. Add a leg to ${to.text}, or clear one of the two names.` },
  ];
}

export async function validateForm(
  input: FormInput,
  tracker: TrackerController,
  note?: NoteSnapshot,
): Promise<FormValidation> {
  const { before, isNew, rules, unit } = input;
  const destination = shownName(input.values.to);
  const suggestion = destination ? `Voyage to ${destination}` : 'New voyage';
  const name = isNew ? (note ? unusedName(note, suggestion) : suggestion) : '';

  function refusalOf(error: Diagnostic, source: string, values: FormGroup): Refusal {
    const { path, line = 1, message } = error;
    if (path) return { path: [], text: `${describeLocation(error)}: ${message}` };
    // An error of the whole block is put on its first line.
    const { tree } = parseBlock(source);
    return { path: line > tree.at.line ? pathOfLine(line, tree, values, blockKey(rules)) : [], text: message };
  }

  async function validate(values: FormGroup): Promise<FormValidation> {
    const source = writeForm(input.source, values, input.rulesBefore);
    const refusals = [...checkName(note, input, source), ...checkStoreNames(values)];
    const setup = await tracker.tryEdit(() => source);
    if (!('crew' in setup))
      return {
        values,
        source,
        name,
        refusals: [...refusals, ...setup.map((error) => refusalOf(error, source, values))],
      };
    const { game, state } = openVoyage({ setup, rules, seed: '', entries: [] });
    const { assignments, odds } = game.outlook(state);
    // Counted from the reader's crew, since a ship's note can bring people of its own.
    const short = (rules.fullCrew ?? 0) - assignments.filter(({ check }) => check).length;
    const aboard = setup.crew.filter(({ hand }) => hand).length;
    if (input.fillsCrew && short > 0 && !toRaw(values.hands))
      return validate({ ...values, hands: `${aboard + short}` });
    const estimate = `About ${formatCount(Math.ceil(game.plannedDays), 'day')} if all goes well. ${odds ? `${odds.text}.` : ''}`;
    refusals.push(...checkDestination(setup, input));
    return { values, source, name, hands: `${aboard}`, refusals, setup, assignments, estimate };
  }

  const typed = asGroup(withUnit({ ...input.values, crew: withSailorNames(input.values.crew, rules) }, before, unit));
  if (!isNew) return validate(typed);
  const named = { ...typed, name: toRaw(typed.name) ? typed.name : name, units: unit === 'km' ? '' : typed.units };
  // A map with places may give the length.
  const onMap = toRaw(typed.map) && (await validate(named));
  if (onMap && onMap.setup) return onMap;
  const length = Object.entries(defaultLength(typed, rules, unit)).filter(([key]) => !toRaw(typed[key]));
  return validate({ ...named, ...Object.fromEntries(length) });
}
