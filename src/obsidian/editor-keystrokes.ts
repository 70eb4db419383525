import { EditorState, type Extension } from '@codemirror/state';
import type { EditorSafeWriter } from './editor-safe-writer';

/** CodeMirror's names for what a person does to the text. A reload is none of them. */
const USER_EDITS = ['input', 'delete', 'move', 'undo', 'redo'];

/** Tells the writer what text each keystroke was made in, which the app's `editor-change` leaves out. */
export const reportKeystrokes = (writes: EditorSafeWriter): Extension =>
  EditorState.transactionExtender.of((transaction) => {
    if (transaction.docChanged && USER_EDITS.some((name) => transaction.isUserEvent(name)))
      writes.onKeystroke({ before: transaction.startState.doc, after: transaction.newDoc });
    return null;
  });
