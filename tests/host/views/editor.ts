import { redo, undo } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import type * as Api from 'obsidian';

type Position = Api.EditorPosition;
type UnimplementedKeys =
  | 'getDoc'
  | 'refresh'
  | 'listSelections'
  | 'setSelections'
  | 'getScrollInfo'
  | 'scrollTo'
  | 'exec'
  | 'transaction'
  | 'wordAt'
  | 'processLines';

export class Editor implements Omit<Api.Editor, UnimplementedKeys> {
  constructor(readonly cm: EditorView) {}

  /** This editor as a plugin's code is typed to see it. */
  get api(): Api.Editor {
    return this as unknown as Api.Editor;
  }

  getValue(): string {
    return this.cm.state.doc.toString();
  }

  setValue(text: string): void {
    this.cm.dispatch({ changes: { from: 0, to: this.cm.state.doc.length, insert: text } });
  }

  getLine(line: number): string {
    return this.cm.state.doc.line(line + 1).text;
  }

  setLine(line: number, text: string): void {
    this.replaceRange(text, { line, ch: 0 }, { line, ch: Infinity });
  }

  lineCount(): number {
    return this.cm.state.doc.lines;
  }

  lastLine(): number {
    return this.lineCount() - 1;
  }

  getRange(from: Position, to: Position): string {
    return this.cm.state.sliceDoc(this.posToOffset(from), this.posToOffset(to));
  }

  replaceRange(text: string, from: Position, to = from): void {
    this.cm.dispatch({ changes: { from: this.posToOffset(from), to: this.posToOffset(to), insert: text } });
  }

  getSelection(): string {
    return this.getRange(this.getCursor('from'), this.getCursor('to'));
  }

  somethingSelected(): boolean {
    return !this.cm.state.selection.main.empty;
  }

  replaceSelection(text: string): void {
    this.cm.dispatch(this.cm.state.replaceSelection(text), { scrollIntoView: true });
  }

  getCursor(side: 'from' | 'to' | 'head' | 'anchor' = 'head'): Position {
    return this.offsetToPos(this.cm.state.selection.main[side]);
  }

  setCursor(position: Position | number, ch = 0): void {
    this.setSelection(typeof position === 'number' ? { line: position, ch } : position);
  }

  setSelection(anchor: Position, head = anchor): void {
    const selection = { anchor: this.posToOffset(anchor), head: this.posToOffset(head) };
    this.cm.dispatch({ selection, scrollIntoView: true });
  }

  scrollIntoView({ from }: Api.EditorRange, center = false): void {
    this.cm.dispatch({
      effects: EditorView.scrollIntoView(this.posToOffset(from), { y: center ? 'center' : 'nearest' }),
    });
  }

  posToOffset({ line, ch }: Position): number {
    if (line > this.lastLine()) return this.cm.state.doc.length;
    const { from, to } = this.cm.state.doc.line(Math.max(line, 0) + 1);
    return Math.min(from + ch, to);
  }

  offsetToPos(offset: number): Position {
    const { number, from } = this.cm.state.doc.lineAt(offset);
    return { line: number - 1, ch: offset - from };
  }

  focus(): void {
    this.cm.focus();
  }

  blur(): void {
    this.cm.contentDOM.blur();
  }

  hasFocus(): boolean {
    return this.cm.hasFocus;
  }

  undo(): void {
    undo(this.cm);
  }

  redo(): void {
    redo(this.cm);
  }
}
