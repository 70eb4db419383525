import { EditorState, type Extension, Transaction } from '@codemirror/state';
import { getFrontMatterInfo } from 'obsidian';
import type { EditorSafeWriter } from './editor-safe-writer';

/** Keeps a saved day out of the editor's undo history, so that undoing a sentence never takes a day with it. */
export const keepDaysOutOfUndo = (writes: EditorSafeWriter): Extension =>
  EditorState.transactionExtender.of((transaction) => {
    let text: string | undefined;
    const newText = (): string => (text ??= transaction.newDoc.toString());
    if (!transaction.docChanged || !writes.isArriving(newText)) return null;
    const { contentStart } = getFrontMatterInfo(newText());
    let reachesBody = false;
    transaction.changes.iterChangedRanges((_from, _to, _newFrom, newTo) => (reachesBody ||= newTo > contentStart));
    return reachesBody ? null : { annotations: Transaction.addToHistory.of(false) };
  });
