// Rolls the table at a line of a note, as the voyage stands, without logging anything.
import { randomToken, seededFace } from '../../dice/faces';
import { recordStep } from '../../voyage/engine/steps';
import { type Entry, isOver } from '../../voyage/model/entry';
import type { Narration } from '../../voyage/model/narration';
import { ownActionId } from '../../voyage/model/own-actions';
import { eventCalling, type EventTable } from '../../voyage/model/tables';
import { applyChange, logEntries, openVoyage, type Voyage } from '../../voyage/model/voyage';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { Answers } from '../../voyage/rolling/answers';
import { createChecker } from '../block/checker';
import { type Diagnostic, DiagnosticError } from '../diagnostic';
import type { NoteReader } from '../note-reader';
import { createLinkedNotes } from './linked-notes';
import type { TableContext } from './table-amounts';
import { createTableLoader } from './table-loader';

export const tableContextOf = ({ setup, rules }: Pick<Voyage, 'setup' | 'rules'>): TableContext => ({
  ...setup,
  rules,
});

/** Throws a `DiagnosticError` with its mistakes. `line` counts from 1. */
export async function readTableAt(voyage: Voyage, notes: NoteReader, path: string, line: number): Promise<EventTable> {
  const mistakes: Diagnostic[] = [];
  const loader = createTableLoader(
    createLinkedNotes(notes, path),
    tableContextOf(voyage),
    createChecker(voyage.rules, mistakes),
  );
  const table = await loader.loadTableAt({ place: 'note', path, line });
  if (!table || mistakes.length) throw new DiagnosticError(...mistakes);
  return table;
}

/** It is played as an action with fresh dice, and a die makes each choice. A voyage that is over is taken as it began. */
export function tryTable(
  voyage: Voyage,
  table: EventTable,
  seed = randomToken(),
): { entry: Entry; narration: Narration } {
  const trial = openVoyage({ ...voyage, seed, entries: isOver(voyage.state.status) ? [] : voyage.entries }, voyage);
  const actions = { kind: 'choice', name: table.name, rows: [{ ...eventCalling(table), when: [] }] } as const;
  const answers: Answers = (question) => {
    if (question.type !== 'choice') return undefined;
    const face = seededFace({ seed, step: 0, take: 0 }, question.id, 0, question.options.length);
    return { picked: question.options.slice(face - 1, face).map(({ id }) => id) };
  };
  const { entry } = recordStep({ ...trial, setup: { ...trial.setup, actions, events: [] } }, trial.state, {
    orders: { action: ownActionId(table.name) },
    answers,
  });
  const after = applyChange(trial, logEntries(trial, [entry]));
  return { entry: { ...entry, n: after.entries.length }, narration: narrateEntry(after, after.entries.length - 1) };
}
