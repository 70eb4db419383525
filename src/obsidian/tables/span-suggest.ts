import { type Editor, type EditorPosition, type EditorSuggestTriggerInfo, MarkdownView, type TFile } from 'obsidian';
import { findOpenSpan, spanCompletions } from '../../note/linked/span-completions';
import type { TableContext } from '../../note/linked/table-amounts';
import { tableContextOf } from '../../note/linked/try-table';
import { RULE_SETS } from '../../rules';
import { CompletionSuggest } from '../completion-suggest';
import type { Services } from '../services';
import { trackerForTables } from './table-voyage';

/** A row, an item of a list, or a key of a block that takes spans. */
const TAKES_SPANS = /\||^[\s>]*([-*+]|\d+[.)])\s|^[\s>]*(text|encounter):/;
const TABLE_HEADING = /^[ \t>]*\|[ \t*`]*((when|choice)[ \t*]*\||dice:|\d*d\d)/im;

/** For a table that no known voyage uses. */
const PLAIN_CONTEXT: TableContext = {
  rules: RULE_SETS[0],
  crew: [],
  ship: { hull: 1, rowing: 0 },
  rations: 0,
  stores: [],
};

/** Completes effects, stores and roles inside the code spans of a table. */
export class SpanSuggest extends CompletionSuggest {
  constructor(private readonly services: Services) {
    super(services.app);
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const text = editor.getLine(cursor.line);
    const span = findOpenSpan(text.slice(0, cursor.ch));
    if (!span || !file || /^[\p{L}\p{N}]/u.test(text.slice(cursor.ch))) return null;
    // Live Preview gives each cell of a table an editor of its own.
    if (editor.lineCount() > 1 && !TAKES_SPANS.test(text)) return null;
    const context = this.contextFor(file);
    return context ? this.offer(spanCompletions(span, context), cursor, cursor.ch - span.length) : null;
  }

  private contextFor({ path }: TFile): TableContext | undefined {
    const voyage = trackerForTables(this.services, path)?.lastVoyage;
    if (voyage) return tableContextOf(voyage);
    const note = this.app.workspace.getActiveViewOfType(MarkdownView)?.getViewData() ?? '';
    return TABLE_HEADING.test(note) ? PLAIN_CONTEXT : undefined;
  }
}
