import { type App, FuzzySuggestModal, type TFile } from 'obsidian';
import { IMAGE_PATH } from '../../note/block/map';
import type { FormHost } from '../../ui/prep/form-host';
import type { Services } from '../services';

class FilePicker extends FuzzySuggestModal<TFile> {
  constructor(
    app: App,
    private readonly files: TFile[],
    readonly onChooseItem: (file: TFile) => void,
  ) {
    super(app);
  }

  getItems(): TFile[] {
    return this.files;
  }

  getItemText({ path }: TFile): string {
    return path.replace(/\.md$/, '');
  }
}

export const filePicker =
  ({ app, vault }: Services): FormHost['pick'] =>
  (kind, from, onLink) => {
    const files =
      kind === 'note' ? app.vault.getMarkdownFiles() : app.vault.getFiles().filter(({ path }) => IMAGE_PATH.test(path));
    const picker = new FilePicker(app, files, ({ path }) => onLink(`[[${vault.linkTo(path, from)}]]`));
    picker.setPlaceholder(`Search the vault's ${kind}s`);
    picker.emptyStateText = `No ${kind} found.`;
    picker.open();
  };
