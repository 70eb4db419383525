import { type App, type FuzzyMatch, FuzzySuggestModal } from 'obsidian';
import type { VoyageListing } from '../../campaign/list-voyages';
import { noteName } from '../../note/markdown/note-name';
import { capitalise } from '../../text/format';

const UNREADABLE = 'Needs mending';

function describeStatus({ status, day, progress, error }: VoyageListing): string {
  if (error) return UNREADABLE;
  if (status === 'planned') return 'Planned';
  // How far a lost ship has come is a secret, and this list may open in front of the players.
  return `${capitalise(status)}, day ${day}${status === 'arrived' || status === 'lost' ? '' : `, ${progress}% of the way`}`;
}

class VoyagePicker extends FuzzySuggestModal<VoyageListing> {
  constructor(
    app: App,
    private readonly listings: readonly VoyageListing[],
    readonly onChooseItem: (listing: VoyageListing) => void,
  ) {
    super(app);
  }

  getItems(): VoyageListing[] {
    return [...this.listings];
  }

  getItemText({ name, status, path, error }: VoyageListing): string {
    return `${name} ${error ? UNREADABLE : status} ${path}`;
  }

  override renderSuggestion({ item }: FuzzyMatch<VoyageListing>, el: HTMLElement): void {
    el.createDiv({ text: item.name });
    el.createDiv({ cls: 'voyage-hint', text: `${describeStatus(item)} · ${noteName(item.path)}` });
  }
}

/** Offers voyages to search by name, status or note. */
export function pickVoyage(
  app: App,
  listings: readonly VoyageListing[],
  placeholder: string,
  onChoose: (listing: VoyageListing) => void,
): void {
  const picker = new VoyagePicker(app, listings, onChoose);
  picker.limit = Math.max(picker.limit, listings.length);
  picker.emptyStateText = 'No voyage found.';
  picker.setPlaceholder(placeholder);
  picker.open();
}
