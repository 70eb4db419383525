import { Modal } from 'obsidian';
import { render } from 'preact';
import type { Edition } from '../../review/ships-log/ships-log';
import { type Destination, type Overwrite, ExportForm } from '../../ui/review/export-form';
import { ShellContext } from '../../ui/shell';
import type { Services } from '../services';
import { forClipboard, prepareExport, type ExportRequest } from './export';

/** Asks which edition of the ship's log to write, and where. The request's own edition is the first offer. */
export class ExportModal extends Modal {
  constructor(
    private readonly services: Services,
    private readonly request: ExportRequest,
  ) {
    super(services.app);
  }

  override onOpen(): void {
    const { ready, edition } = this.request;
    this.setTitle(`Ship's log: ${ready.name}`);
    render(
      <ShellContext.Provider value={this.services.shell}>
        <ExportForm parts={ready.parts} initial={edition} onWrite={(chosen, to) => this.write(chosen, to)} />
      </ShellContext.Provider>,
      this.contentEl,
    );
  }

  override onClose(): void {
    render(null, this.contentEl);
  }

  private async write(edition: Edition, to: Destination): Promise<Overwrite | undefined> {
    const { shell } = this.services;
    const request = { ...this.request, edition };
    const what = edition.recap ? 'recap' : "ship's log";
    if (to === 'clipboard') {
      await this.contentEl.win.navigator.clipboard.writeText(forClipboard(this.services, request));
      this.close();
      shell.notify(`Copied the ${what}.`);
      return undefined;
    }
    const writing = await prepareExport(this.services, request, to);
    const write = async (): Promise<void> => {
      await writing.write();
      this.close();
      shell.notify(`Wrote the ${what} to ${writing.path}.`);
      if (to === 'new note') shell.openLink(writing.path, request.from);
    };
    if (writing.edited.length) return { edited: writing.edited, write };
    await write();
    return undefined;
  }
}
