import { type App, type FuzzyMatch, FuzzySuggestModal } from 'obsidian';
import type { Listing } from '../../play/listing';
import { noteName } from '../../play/names';
import { capitalise } from '../../text/format';

const UNREADABLE = 'Needs mending';

function standingOf({ status, day, progress, trouble }: Listing): string {
  if (trouble) return UNREADABLE;
  if (status === 'planned') return 'Planned';
  return `${capitalise(status)}, day ${day}${status === 'arrived' ? '' : `, ${progress}% of the way`}`;
}

class VoyagePicker extends FuzzySuggestModal<Listing> {
  constructor(
    app: App,
    private readonly listings: readonly Listing[],
    readonly onChooseItem: (listing: Listing) => void,
  ) {
    super(app);
  }

  getItems(): Listing[] {
    return [...this.listings];
  }

  getItemText({ name, status, path, trouble }: Listing): string {
    return `${name} ${trouble ? UNREADABLE : status} ${path}`;
  }

  override renderSuggestion({ item }: FuzzyMatch<Listing>, el: HTMLElement): void {
    el.createDiv({ text: item.name });
    el.createDiv({ cls: 'voyage-hint', text: `${standingOf(item)} · ${noteName(item.path)}` });
  }
}

/** Offers voyages to search by name, status or note. */
export function pickVoyage(
  app: App,
  listings: readonly Listing[],
  placeholder: string,
  onChoose: (listing: Listing) => void,
): void {
  const picker = new VoyagePicker(app, listings, onChoose);
  picker.limit = Math.max(picker.limit, listings.length);
  picker.emptyStateText = 'No voyage found.';
  picker.setPlaceholder(placeholder);
  picker.open();
}
