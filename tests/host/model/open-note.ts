import DiffMatchPatch from 'diff-match-patch';
import type { TFile } from './files';
import type { MarkdownView } from './markdown-view';
import { withoutBom } from './vault';
import type { Workspace } from './workspace';

export const saveDelayMs = 2000;
/** The app reads a changed file back before its editors show it. A save that starts meanwhile has the old text. */
export const reloadDelayMs = 25;

/** The text of a note in the editor, shared by all its panes, and how that is kept in step with the disk. */
export class OpenNote {
  readonly views = new Set<MarkdownView>();
  text: string;
  saving = false;
  #lastSaved: string;
  #saveTimer?: ReturnType<typeof setTimeout>;
  #reloadTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private workspace: Workspace,
    readonly file: TFile,
  ) {
    this.text = this.#lastSaved = this.#textOnDisk();
  }

  get dirty(): boolean {
    return this.text !== this.#lastSaved;
  }

  get settled(): boolean {
    return !this.dirty && !this.saving && !this.#reloadTimer;
  }

  edit(text: string, editedIn: MarkdownView): void {
    this.#show(text, editedIn);
    this.#saveLater();
    this.workspace.trigger('editor-change', editedIn.editor, editedIn);
    this.workspace.trigger('quick-preview', this.file, text);
  }

  /** Returns early, with the text unsaved, while another save runs. */
  async save(): Promise<void> {
    if (!this.dirty || !this.file.parent) return;
    if (this.saving) return this.#saveLater();
    const text = this.text;
    this.saving = true;
    try {
      await this.workspace.vault.modify(this.file, text);
      this.#lastSaved = text;
    } catch (error) {
      this.workspace.trigger('notice', `Failed to save "${this.file.path}". ${String(error)}`);
      throw error;
    } finally {
      this.saving = false;
      if (this.dirty) this.#saveLater();
    }
  }

  /** Changes made during the editor's own save go unnoticed, which is how a write can be lost. */
  fileChanged(): void {
    if (this.saving) return;
    this.#reloadTimer ??= setTimeout(() => {
      this.#reloadTimer = undefined;
      if (!this.saving && this.file.parent) this.#reload();
    }, reloadDelayMs);
  }

  #reload(): void {
    const [base, mine, theirs] = [this.#lastSaved, this.text, this.#textOnDisk()];
    if (theirs === base) return;
    this.#lastSaved = theirs;
    if (mine === base || mine === theirs) return this.#show(theirs);

    const differ = new DiffMatchPatch();
    this.#show(differ.patch_apply(differ.patch_make(base, mine), theirs)[0]);
    this.#saveLater();
    this.workspace.trigger(
      'notice',
      `"${this.file.path}" has been modified externally, merging changes automatically.`,
    );
  }

  #saveLater(): void {
    if (this.#saveTimer) return;
    this.#saveTimer = setTimeout(() => {
      this.#saveTimer = undefined;
      // A failure has had its notice.
      this.save().catch(() => null);
    }, saveDelayMs);
  }

  #show(text: string, except?: MarkdownView): void {
    this.text = text;
    for (const view of this.views) if (view !== except) view.show(text);
  }

  /** An editor holds neither a byte order mark nor carriage returns. */
  #textOnDisk(): string {
    return withoutBom(this.workspace.vault.disk.peek(this.file.path)).replaceAll('\r\n', '\n');
  }
}
