import type { Editor, EditorPosition, EditorSuggestTriggerInfo, TFile } from 'obsidian';
import { completionsAt, findBlocks, readRules } from '../../note/block';
import { rulesIn } from '../../note/block/identity';
import type { RuleSet } from '../../voyage/model/rule-set';
import { CompletionSuggest } from '../completion-suggest';
import type { Services } from '../services';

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
  /** A rule note cannot be read within a keystroke, so each keystroke has it read for the next. */
  private lastRead?: { readonly block: string; readonly rules: RuleSet };

  constructor(private readonly services: Services) {
    super(services.app);
  }

  private rulesFor({ source, line }: { source: string; line: number }, path: string): RuleSet {
    const block = `${path}:${line}`;
    const named = rulesIn(source);
    void readRules(source, { path, notes: this.services.vault }).then(
      (rules) => (this.lastRead = { block, rules }),
      () => (this.lastRead = undefined),
    );
    return this.lastRead?.block === block && this.lastRead.rules.id === named.id ? this.lastRead.rules : named;
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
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
    const rules = this.rulesFor(block, file?.path ?? '');
    return this.offer(completionsAt(block.source, index + 1, ch - margin, rules), cursor, margin);
  }
}
