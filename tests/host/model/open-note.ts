import DiffMatchPatch from 'diff-match-patch';
import type { TFile } from './files';
import type { MarkdownView } from './markdown-view';
import { withoutBom } from './vault';
import type { Workspace } from './workspace';

const saveDelayMs = 2000;

/** The text of a note in one pane, and how that is kept in step with the disk and with the note's other panes. */
export class OpenNote {
  view?: MarkdownView;
  text: string;
  /** What this pane last saved or loaded. */
  lastSaved: string;
  #isEdited = false;
  #saving?: Promise<void>;
  #saveTimer?: ReturnType<typeof setTimeout>;
  #reloadTimer?: ReturnType<typeof setTimeout>;
  #previewTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private workspace: Workspace,
    readonly file: TFile,
  ) {
    this.text = this.lastSaved = this.#textOnDisk();
  }

  /** Whether typing has yet to reach the disk or the other panes. */
  get sending(): boolean {
    return this.#dirty || !!this.#saving || !!this.#previewTimer;
  }

  get settled(): boolean {
    return !this.sending && !this.#reloadTimer;
  }

  get #dirty(): boolean {
    return this.#isEdited && this.text !== this.lastSaved;
  }

  edit(text: string): void {
    this.text = text;
    this.#isEdited = true;
    this.#saveLater();
    this.#previewTimer ??= setTimeout(() => {
      this.#previewTimer = undefined;
      this.workspace.trigger('quick-preview', this.file, this.text);
    }, this.workspace.previewDelayMs());
    this.workspace.trigger('editor-change', this.view?.editor, this.view);
  }

  /** Returns early, with the text unsaved, while another save runs. It does not ask who changed the text. */
  async save(): Promise<void> {
    if (this.text === this.lastSaved || !this.file.parent) return;
    if (this.#saving) return this.#saveLater();
    const text = this.text;
    try {
      await (this.#saving = this.workspace.vault.modify(this.file, text));
      this.lastSaved = text;
    } catch (error) {
      this.workspace.trigger('notice', `Failed to save "${this.file.path}". ${String(error)}`);
      throw error;
    } finally {
      this.#saving = undefined;
      this.#isEdited = this.text !== this.lastSaved;
      if (this.#isEdited) this.#saveLater();
    }
  }

  /** Saves what was typed, however many tries that takes. */
  async close(): Promise<void> {
    this.view = undefined;
    for (const timer of [this.#reloadTimer, this.#previewTimer]) clearTimeout(timer);
    this.#reloadTimer = this.#previewTimer = undefined;
    while (this.file.parent && this.sending) await (this.#saving ?? this.save()).catch(() => null);
  }

  /** Changes made during the pane's own save go unnoticed, which is how a write can be lost. */
  fileChanged(): void {
    if (this.#saving) return;
    this.#reloadTimer ??= setTimeout(() => {
      this.#reloadTimer = undefined;
      if (!this.#saving && this.file.parent) this.#reload();
    }, this.workspace.reloadDelayMs());
  }

  /** What another pane has typed is for that pane to save. */
  preview(text: string): void {
    if (text !== this.text) this.#isEdited = false;
    this.#show(text);
  }

  #show(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.view?.show(text);
  }

  #reload(): void {
    const [base, mine, theirs] = [this.lastSaved, this.text, this.#textOnDisk()];
    if (theirs === base) return;
    this.#isEdited = this.#dirty && mine !== theirs;
    this.lastSaved = theirs;
    // The other panes load the file for themselves.
    clearTimeout(this.#previewTimer);
    this.#previewTimer = undefined;
    if (!this.#isEdited) return this.#show(theirs);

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
      if (this.#dirty) this.save().catch(() => null);
    }, saveDelayMs);
  }

  /** An editor holds neither a byte order mark nor carriage returns. */
  #textOnDisk(): string {
    return withoutBom(this.workspace.vault.disk.peek(this.file.path)).replaceAll('\r\n', '\n');
  }
}
