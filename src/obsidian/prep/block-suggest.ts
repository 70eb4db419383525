import type { Editor, EditorPosition, EditorSuggestTriggerInfo } from 'obsidian';
import { completionsAt, findBlocks } from '../../note/block';
import { CompletionSuggest } from '../completion-suggest';

/** How far above the cursor a block's fence is looked for. */
const MAX_LINES = 2000;
/** Enter means a new line here: on an empty one, after a key that opens a list, or after a listed name like `- Bo`. */
const WANTS_NEW_LINE = /^[\s>-]*$|:$|^[\s>]*- +\p{Lu}[^:]*$/u;

/** A glance that spares the rest of a note from being searched for blocks at every keystroke. */
function isUnderVoyageFence(editor: Editor, line: number): boolean {
  for (let above = line - 1; above >= Math.max(0, line - MAX_LINES); above--) {
    const [fence, voyage] = /^[\s>*+\d.)-]*(?:`{3,}|~{3,})\s*(voyage)?/.exec(editor.getLine(above)) ?? [];
    if (fence) return !!voyage;
  }
  return false;
}

/** Completes the keys and values of a `voyage` block. */
export class BlockSuggest extends CompletionSuggest {
  onTrigger(cursor: EditorPosition, editor: Editor): EditorSuggestTriggerInfo | null {
    const { line, ch } = cursor;
    const text = editor.getLine(line);
    if (WANTS_NEW_LINE.test(text.slice(0, ch)) || /^[^\s,\]}]|^\s+[^\s,\]}]/.test(text.slice(ch))) return null;
    if (!isUnderVoyageFence(editor, line)) return null;

    const block = findBlocks(editor.getValue()).findLast((above) => above.line <= line + 1);
    const index = line + 1 - (block?.line ?? 0);
    const inner = block?.source.split('\n')[index];
    if (!block || inner === undefined) return null;
    // The marks of a callout or a list are no part of the block.
    const margin = text.length - inner.length;
    return this.offer(completionsAt(block.source, index + 1, ch - margin), cursor, margin);
  }
}
