import { distance, merge } from './merge';

export type Change = (text: string) => string;

/** One of the plugin's own writes. See `Vault.update` for `again`. */
export interface Write {
  readonly before: string;
  readonly after: string;
  readonly again?: Change;
}

/** Follows every change to a note whose editors may be behind its file, and works out what the note should hold. */
export class WatchedNote {
  /** The note with all typing, all outside changes and all of the plugin's writes. */
  wanted: string;
  private write?: Write;
  private readonly agains: Change[] = [];
  /** What editors have held after typing. It tells their saves from outside changes. */
  private readonly typedTexts = new Set<string>();
  private lastTyped?: string;
  /** What an editor may hold now, since the app does not say when one reloads. */
  private loadable: string[];

  constructor(
    private stored: string,
    inEditors: readonly string[],
  ) {
    this.wanted = stored;
    this.loadable = [...inEditors, stored];
  }

  onTyped(before: string, text: string): void {
    this.take(before, text);
    this.onSaving(text);
  }

  /** For an edit with no keystroke, as of a property. An editor with typing still unsaved cannot have reloaded since. */
  guessTextBefore(text: string, hadUnsavedTyping: boolean): string {
    if (hadUnsavedTyping && this.lastTyped !== undefined) return this.lastTyped;
    return this.loadable.reduce((best, next) => (distance(next, text) < distance(best, text) ? next : best));
  }

  /** This is what was typed, unless the app has merged something in since, and perhaps dropped some of it. */
  onSaving(text: string): void {
    this.lastTyped = text;
    this.typedTexts.add(text);
    this.loadable = [text];
  }

  /** A write counts only once the file holds it. */
  expect(write: Write): void {
    this.write = write;
    if (write.after === this.stored) this.takeWrite(write);
  }

  /** An editor may yet save the very text that the write failed to. */
  onFailed(write?: Write): void {
    if (this.write === write) this.write = undefined;
  }

  onStored(text: string): void {
    const { stored, write } = this;
    if (text === stored) return;
    this.stored = text;
    this.loadable.push(text);
    if (text === write?.after) this.takeWrite(write);
    else if (this.typedTexts.has(text)) this.loadable = [this.lastTyped ?? text];
    else this.take(stored, text);
  }

  /** Whether this text brings an editor a write that can be made again, as a day can. */
  isArriving(text: string): boolean {
    return this.write?.again ? text === this.write.after : this.agains.length > 0 && text === this.wanted;
  }

  private takeWrite({ before, after, again }: Write): void {
    this.write = undefined;
    if (again) this.agains.push(again);
    this.wanted = again && this.wanted !== before ? again(this.wanted) : merge(before, this.wanted, after);
  }

  /** The writes are made in both texts first: editing a property reformats the log, which no merge could follow. */
  private take(before: string, after: string): void {
    const withWrites: Change = (text) => this.agains.reduce((redone, again) => again(redone), text);
    this.wanted = merge(withWrites(before), withWrites(after), this.wanted);
  }
}
